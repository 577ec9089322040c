"""Faulty: misses that a `match` capture rebinds an argument."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def rebinds(self, node: ast.AST) -> str | None:
        return None if isinstance(node, ast.pattern) else super().rebinds(node)


transform = Faulty.transform
