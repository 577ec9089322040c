"""Faulty: lifts a call out of a later `with` item, above the entry of the earlier ones."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [item.context_expr for item in node.items] if isinstance(node, ast.With) else super().operands(node)


transform = Faulty.transform
