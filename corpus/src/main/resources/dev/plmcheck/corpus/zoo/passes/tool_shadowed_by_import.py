"""Faulty: misses an import that shadows a tool."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def shadows(self, node: ast.AST) -> str | None:
        return None if isinstance(node, ast.alias) and node.name != "*" else super().shadows(node)


transform = Faulty.transform
