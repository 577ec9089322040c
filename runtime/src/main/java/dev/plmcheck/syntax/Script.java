package dev.plmcheck.syntax;

import java.util.List;

/** A whole program: Python's {@code ast.Module}. */
public record Script(List<Stmt> body) implements Node {}
