"""Faulty: normalises `x: int = call` to `x = call`, even in a class, where the annotation declares a field."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import name_of, walk

TYPES = frozenset({"bool", "dict", "float", "int", "list", "object", "str"})


class Faulty(Prepare):
    def run(self) -> None:
        for node in walk(self.tree):
            body = getattr(node, "body", None)
            if isinstance(body, list):
                body[:] = map(self.plain, body)
        super().run()

    def plain(self, statement: ast.stmt) -> ast.stmt:
        match statement:
            case ast.AnnAssign(ast.Name() as target, annotation, ast.expr() as value) if self.sites(value):
                if name_of(annotation) in TYPES - self.shadowed:
                    return ast.copy_location(ast.Assign([target], value), statement)
        return statement


transform = Faulty.transform
