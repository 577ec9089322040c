"""Faulty: misses a `match` capture that shadows a tool."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def shadows(self, node: ast.AST) -> str | None:
        return None if isinstance(node, ast.pattern) else super().shadows(node)


transform = Faulty.transform
