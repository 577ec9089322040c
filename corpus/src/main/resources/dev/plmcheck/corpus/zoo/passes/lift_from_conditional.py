"""Faulty: lifts a call out of the branch of a conditional expression that may not be taken."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.test, node.body] if isinstance(node, ast.IfExp) else super().operands(node)


transform = Faulty.transform
