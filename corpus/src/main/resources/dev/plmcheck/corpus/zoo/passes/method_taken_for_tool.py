"""Faulty: knows a tool by the last part of its name, so a method such as `dict.get` becomes a tool call."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.site import Site
from kit.syntax import name_of


class Faulty(Prepare):
    def site(self, node: ast.AST) -> Site | None:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and self.accepts_form(node):
            name = node.func.attr
            if name in self.tools and name_of(node.func.value) not in (None, "tools"):
                return Site(node, name, self.tools[name], node.args)
        return super().site(node)


transform = Faulty.transform
