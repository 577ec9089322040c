package dev.plmcheck.generators;

import dev.plmcheck.generators.grammar.Draft;
import java.util.List;
import java.util.Set;

/** A trial of a program that the grammar alone made, with what it was made of. */
record Lesson(Trial trial, Set<String> features, List<Draft.Scene> scenes, boolean baited) {}
