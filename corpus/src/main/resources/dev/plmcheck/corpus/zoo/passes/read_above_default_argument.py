"""Faulty: forgets that a `def` evaluates its default arguments."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def executed(self, root: ast.AST) -> list[ast.AST]:
        return [root] if isinstance(root, ast.FunctionDef) else super().executed(root)


transform = Faulty.transform
