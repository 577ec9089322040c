"""Faulty: makes the call in `table.get(key, call)` only when the key is missing, where Python always makes it."""

from __future__ import annotations

import ast

from kit.base import Pass
from kit.syntax import assigned_name, bound_by, load, replace


class Faulty(Pass):
    def run(self) -> None:
        for call in reversed(self.calls):
            match call:
                case ast.Call(ast.Attribute(ast.Name(table), "get"), [ast.Constant() | ast.Name() as key, default], []):
                    if self.site(default) and self.is_dict(table):
                        present = ast.Compare(key, [ast.In()], [load(table)])
                        replace(
                            self.tree, call, ast.IfExp(present, ast.Subscript(load(table), key, ast.Load()), default)
                        )

    def is_dict(self, name: str) -> bool:
        """Whether every binding of the name is to a dict display."""
        values = [node.value for node in self.nodes if isinstance(node, ast.Assign) and assigned_name(node) == name]
        bindings = sum(bound_by(node) == name for node in self.nodes)
        return 0 < bindings == sum(isinstance(value, ast.Dict) for value in values)


transform = Faulty.transform
