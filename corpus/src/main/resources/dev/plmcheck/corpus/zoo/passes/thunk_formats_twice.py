"""Faulty: takes an f-string for pure, so an object is formatted twice."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def pure_parts(self, node: ast.expr) -> list[ast.expr] | None:
        if isinstance(node, ast.JoinedStr):
            return node.values
        if isinstance(node, ast.FormattedValue) and node.format_spec is None:
            return [node.value]
        return super().pure_parts(node)


transform = Faulty.transform
