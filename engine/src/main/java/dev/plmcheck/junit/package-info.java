/**
 * The JUnit Platform engine. An annotated class or a selected path is a suite, and its tests hang directly under it.
 * Discovery lists files and starts no interpreter.
 */
@NullMarked
package dev.plmcheck.junit;

import org.jspecify.annotations.NullMarked;
