"""Faulty: thinks that a nested loop keeps every `break` to itself, even one in its `else`."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def may_exit(self, root: ast.AST) -> bool:
        nodes = self.executed(root)
        if isinstance(root, (ast.For, ast.While)):
            return any(isinstance(node, self.exits) and not isinstance(node, ast.Break) for node in nodes)
        return super().may_exit(root)


transform = Faulty.transform
