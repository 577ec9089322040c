"""Faulty: splits `a = b = call` into single assignments from right to left, where Python goes from left to right."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, load


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in self.split(old)])

    def split(self, statement: ast.stmt) -> list[ast.stmt]:
        if not isinstance(statement, ast.Assign) or len(statement.targets) == 1 or not self.sites(statement):
            return [statement]
        name = self.fresh("_value")
        stores = [ast.copy_location(ast.Assign([target], load(name)), statement) for target in statement.targets]
        return [assign(name, statement.value, statement), *reversed(stores)]


transform = Faulty.transform
