"""Faulty: lifts a call out of a `while` test, so the loop never sees a new answer."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.test] if isinstance(node, ast.While) else super().operands(node)


transform = Faulty.transform
