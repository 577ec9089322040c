"""Faulty: prepares a call in a lambda once, however often the lambda is called."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.body] if isinstance(node, ast.Lambda) else super().operands(node)


transform = Faulty.transform
