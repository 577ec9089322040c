"""Faulty: lifts a call out of an f-string's first field, and rebuilds the field without its format specification."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        field = first_field(node)
        return [field.value] if field else super().operands(node)

    def lift(self, node: ast.AST, done: list[ast.stmt]) -> None:
        if (field := first_field(node)) and self.site(field.value):
            field.format_spec = None
        super().lift(node, done)


def first_field(node: ast.AST) -> ast.FormattedValue | None:
    parts = node.values if isinstance(node, ast.JoinedStr) else []
    return next((part for part in parts if isinstance(part, ast.FormattedValue)), None)


transform = Faulty.transform
