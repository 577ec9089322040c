"""Faulty: takes reading an attribute for pure, so a property runs twice."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def pure_parts(self, node: ast.expr) -> list[ast.expr] | None:
        return [node.value] if isinstance(node, ast.Attribute) else super().pure_parts(node)


transform = Faulty.transform
