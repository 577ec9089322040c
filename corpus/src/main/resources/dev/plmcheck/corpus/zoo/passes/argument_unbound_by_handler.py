"""Faulty: misses that `except ... as name` unbinds an argument."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def rebinds(self, node: ast.AST) -> str | None:
        return None if isinstance(node, ast.ExceptHandler) else super().rebinds(node)


transform = Faulty.transform
