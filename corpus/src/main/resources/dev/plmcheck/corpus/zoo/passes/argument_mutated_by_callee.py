"""Faulty: thinks that a function can change only what it is passed."""

from __future__ import annotations

import ast

from kit.submit import Submit
from kit.syntax import arguments_of, is_literal, name_of


class Faulty(Submit):
    def may_change(self, root: ast.AST, names: set[str]) -> bool:
        if isinstance(root, ast.Expr) and isinstance(root.value, ast.Call) and name_of(root.value.func):
            return not all(map(is_literal, arguments_of(root.value))) and super().may_change(root, names)
        return super().may_change(root, names)


transform = Faulty.transform
