"""Faulty: prepares a call that `and` or `or` may skip."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.prepare import Prepare


class Faulty(Flat, Prepare):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return node.values if isinstance(node, ast.BoolOp) else super().operands(node)


transform = Faulty.transform
