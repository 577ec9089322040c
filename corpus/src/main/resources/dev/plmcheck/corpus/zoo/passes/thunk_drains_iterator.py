"""Faulty: takes `list`, `sorted` and `sum` for pure, so a guess uses up an iterator."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import arguments_of, name_of


class Faulty(Prepare):
    def pure_parts(self, node: ast.expr) -> list[ast.expr] | None:
        if isinstance(node, ast.Call) and name_of(node.func) in {"list", "sorted", "sum"} - self.shadowed:
            return arguments_of(node)
        return super().pure_parts(node)


transform = Faulty.transform
