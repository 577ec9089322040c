"""Faulty: prepares a call above a docstring, which then is none."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def must_stay_first(self, statement: ast.stmt) -> bool:
        return not isinstance(statement, ast.Expr) and super().must_stay_first(statement)


transform = Faulty.transform
