"""Faulty: removes a read whose result is ignored, and its failure with it."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import is_literal


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([ast.copy_location(ast.Pass(), old) if self.is_unused(old) else old for old in block])

    def is_unused(self, statement: ast.stmt) -> bool:
        site = self.site(statement.value) if isinstance(statement, ast.Expr) else None
        return site is not None and site.effect != "write" and all(map(is_literal, site.values))


transform = Faulty.transform
