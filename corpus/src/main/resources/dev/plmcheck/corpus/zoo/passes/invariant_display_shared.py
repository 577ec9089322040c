"""Faulty: builds a constant list or dict once above a loop of calls, so every round shares one object."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, is_literal, load


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in super().rewrite(block):
            if isinstance(statement, (ast.For, ast.While)) and any(map(self.site, self.executed(statement))):
                done += self.invariants(statement.body)
            done.append(statement)
        return done

    def invariants(self, body: list[ast.stmt]) -> list[ast.stmt]:
        hoisted: list[ast.stmt] = []
        for inner in body:
            if (
                isinstance(inner, ast.Assign)
                and isinstance(inner.value, (ast.List, ast.Dict))
                and is_literal(inner.value)
            ):
                name = self.fresh("_invariant")
                hoisted.append(assign(name, inner.value, inner))
                inner.value = load(name)
        return hoisted


transform = Faulty.transform
