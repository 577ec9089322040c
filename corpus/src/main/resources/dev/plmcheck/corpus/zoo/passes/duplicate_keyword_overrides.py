"""Faulty: merges a call's keywords into one dict, where a keyword given twice no longer raises TypeError."""

from __future__ import annotations

import ast

from kit.base import Pass
from kit.syntax import assigned_name, bound_by


class Faulty(Pass):
    def accepts_form(self, call: ast.Call) -> bool:
        """The callee stays as it is, so any form will do."""
        return True

    def run(self) -> None:
        for call in self.calls:
            mergeable = all(each.arg or self.is_dict(each.value) for each in call.keywords)
            if self.site(call) and len(call.keywords) > 1 and mergeable:
                keys: list[ast.expr | None] = [ast.Constant(each.arg) if each.arg else None for each in call.keywords]
                call.keywords = [ast.keyword(None, ast.Dict(keys, [each.value for each in call.keywords]))]

    def is_dict(self, value: ast.expr) -> bool:
        """Unpacking anything else may fail, in other words than a call would use."""
        if not isinstance(value, ast.Name):
            return isinstance(value, ast.Dict)
        displays = [node for node in self.nodes if isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict)]
        bindings = sum(bound_by(node) == value.id for node in self.nodes)
        return 0 < bindings == sum(assigned_name(node) == value.id for node in displays)


transform = Faulty.transform
