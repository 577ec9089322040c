"""Faulty: misses that `:=` rebinds an argument."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.submit import Submit


class Faulty(Narrow, Submit):
    def may_rebind(self, root: ast.AST, names: set[str]) -> bool:
        missed = [node.target for node in self.executed(root) if isinstance(node, ast.NamedExpr)]
        return any(self.rebinds(node) in names for node in self.executed(root) if node not in missed)


transform = Faulty.transform
