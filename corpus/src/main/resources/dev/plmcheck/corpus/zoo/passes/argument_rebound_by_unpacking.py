"""Faulty: misses that a starred target rebinds an argument."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def may_rebind(self, root: ast.AST, names: set[str]) -> bool:
        missed = [node.value for node in self.executed(root) if isinstance(node, ast.Starred)]
        return any(self.rebinds(node) in names for node in self.executed(root) if node not in missed)


transform = Faulty.transform
