"""Faulty: misses that a `for` target outlives its loop."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def may_rebind(self, root: ast.AST, names: set[str]) -> bool:
        missed = [node.target for node in self.executed(root) if isinstance(node, ast.For)]
        return any(self.rebinds(node) in names for node in self.executed(root) if node not in missed)


transform = Faulty.transform
