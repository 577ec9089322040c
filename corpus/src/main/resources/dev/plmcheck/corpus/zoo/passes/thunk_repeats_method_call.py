"""Faulty: takes a method call for pure, so an argument is evaluated twice."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import arguments_of


class Faulty(Prepare):
    def pure_parts(self, node: ast.expr) -> list[ast.expr] | None:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and not self.site(node):
            return [node.func.value, *arguments_of(node)]
        return super().pure_parts(node)


transform = Faulty.transform
