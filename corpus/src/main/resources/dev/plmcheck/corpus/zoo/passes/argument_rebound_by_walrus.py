"""Faulty: misses that `:=` rebinds an argument."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.submit import Submit


class Faulty(Narrow, Submit):
    def executed(self, root: ast.AST) -> list[ast.AST]:
        nodes = super().executed(root)
        targets = [node.target for node in nodes if isinstance(node, ast.NamedExpr)]
        return [node for node in nodes if node not in targets]


transform = Faulty.transform
