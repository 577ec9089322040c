"""Faulty: leaves a handle in a class body, where it becomes an attribute."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def rewrites_in(self, scope: ast.AST) -> bool:
        return isinstance(scope, ast.ClassDef) or super().rewrites_in(scope)


transform = Faulty.transform
