"""Faulty: submits a read above a call to one of the program's functions, which may write."""

from __future__ import annotations

import ast

from kit.submit import Submit
from kit.syntax import name_of


class Faulty(Submit):
    def may_write(self, root: ast.AST) -> bool:
        defined = {node.name for node in self.nodes if isinstance(node, ast.FunctionDef)}
        nodes = [n for n in self.executed(root) if not (isinstance(n, ast.Call) and name_of(n.func) in defined)]
        return any(self.writes(node) or self.runs_code(node) for node in nodes)


transform = Faulty.transform
