"""Faulty: removes the code below a `with` that ends in `return` or `raise`, whose manager may swallow an error."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import bound_by, walk

SHAPING = (ast.Yield, ast.YieldFrom, ast.Global, ast.Nonlocal)


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        end = next((index + 1 for index, statement in enumerate(block) if self.leaves(statement)), len(block))
        return super().rewrite(block[:end]) + [statement for statement in block[end:] if self.shapes_scope(statement)]

    def leaves(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.With):
            return self.leaves(statement.body[-1])
        return isinstance(statement, (ast.Return, ast.Raise, ast.Break, ast.Continue))

    def shapes_scope(self, statement: ast.stmt) -> bool:
        """Even dead code makes a name local, or a function a generator."""
        return any(bound_by(node) or isinstance(node, SHAPING) for node in walk(statement))


transform = Faulty.transform
