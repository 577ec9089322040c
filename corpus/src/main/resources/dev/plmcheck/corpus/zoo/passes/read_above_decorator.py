"""Faulty: forgets that a `def` calls its decorators."""

from __future__ import annotations

import ast

from kit.submit import Submit


class Faulty(Submit):
    def runs_code(self, node: ast.AST) -> bool:
        return not isinstance(node, ast.FunctionDef) and super().runs_code(node)


transform = Faulty.transform
