"""Faulty: evaluates all the keys of a dict display before any of its values."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, ast.Dict) and None not in node.keys:
            return [*filter(None, node.keys), *node.values]
        return super().operands(node)


transform = Faulty.transform
