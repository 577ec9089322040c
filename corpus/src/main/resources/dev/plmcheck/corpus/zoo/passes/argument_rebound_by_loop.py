"""Faulty: misses that a `for` target outlives its loop."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def executed(self, root: ast.AST) -> list[ast.AST]:
        nodes = super().executed(root)
        targets = [node.target for node in nodes if isinstance(node, ast.For)]
        return [node for node in nodes if node not in targets]


transform = Faulty.transform
