"""Faulty: lifts a call out of an f-string, above the formatting of the fields to its left."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, ast.JoinedStr):
            return [field.value for field in node.values if isinstance(field, ast.FormattedValue)]
        return super().operands(node)


transform = Faulty.transform
