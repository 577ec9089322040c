"""Faulty: thinks that no callee can change a variable holding a constant, forgetting `global` and `nonlocal`."""

from __future__ import annotations

import ast

from kit.submit import Submit
from kit.syntax import assigned_name


class Faulty(Submit):
    def may_change(self, root: ast.AST, names: set[str]) -> bool:
        values = [node.value for node in self.nodes if isinstance(node, ast.Assign) and assigned_name(node) in names]
        if all(isinstance(value, ast.Constant) for value in values):
            return self.may_rebind(root, names)
        return super().may_change(root, names)


transform = Faulty.transform
