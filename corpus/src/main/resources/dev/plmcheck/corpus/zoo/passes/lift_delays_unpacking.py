"""Faulty: lifts a call out of a display, above the unpacking of a starred item to its left."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, (ast.List, ast.Tuple)) and any(isinstance(item, ast.Starred) for item in node.elts):
            return [item.value if isinstance(item, ast.Starred) else item for item in node.elts]
        return super().operands(node)


transform = Faulty.transform
