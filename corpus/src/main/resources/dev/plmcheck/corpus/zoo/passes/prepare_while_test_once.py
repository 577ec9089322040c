"""Faulty: prepares a call in a `while` test once, and resolves it on every round."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.test] if isinstance(node, ast.While) else super().operands(node)


transform = Faulty.transform
