"""Faulty: prepares a call above a `__future__` import, which must come first."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def must_stay_first(self, statement: ast.stmt) -> bool:
        return not isinstance(statement, ast.ImportFrom) and super().must_stay_first(statement)


transform = Faulty.transform
