"""Faulty: rebuilds a `raise` whose exception holds a call, and leaves out its `from` clause."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.exc] if isinstance(node, ast.Raise) and node.exc else super().operands(node)

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([self.rebuilt(statement) for statement in block])

    def rebuilt(self, statement: ast.stmt) -> ast.stmt:
        if isinstance(statement, ast.Raise) and self.sites(statement):
            return ast.copy_location(ast.Raise(statement.exc, None), statement)
        return statement


transform = Faulty.transform
