"""Faulty: misses a function definition that shadows `tool`."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.prepare import Prepare


class Faulty(Narrow, Prepare):
    def shadows(self, node: ast.AST) -> str | None:
        return None if isinstance(node, ast.FunctionDef) else super().shadows(node)


transform = Faulty.transform
