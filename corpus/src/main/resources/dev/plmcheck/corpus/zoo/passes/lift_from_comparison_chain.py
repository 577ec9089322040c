"""Faulty: lifts a call out of a chained comparison that may stop before it."""

from __future__ import annotations

import ast

from kit.lift import Lift
from kit.narrow import Narrow


class Faulty(Narrow, Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.left, *node.comparators] if isinstance(node, ast.Compare) else super().operands(node)


transform = Faulty.transform
