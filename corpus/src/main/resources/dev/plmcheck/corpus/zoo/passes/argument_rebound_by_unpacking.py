"""Faulty: misses that a starred target rebinds an argument."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def executed(self, root: ast.AST) -> list[ast.AST]:
        nodes = super().executed(root)
        targets = [node.value for node in nodes if isinstance(node, ast.Starred)]
        return [node for node in nodes if node not in targets]


transform = Faulty.transform
