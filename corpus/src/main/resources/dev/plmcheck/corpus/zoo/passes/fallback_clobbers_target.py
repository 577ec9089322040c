"""Faulty: lowers `x = call or other` through `x` itself, which is overwritten before `other` is evaluated."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, load


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in self.lower(old)])

    def lower(self, statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([ast.Name(name)], ast.BoolOp(operator, [first, second])) if self.site(first):
                test = ast.UnaryOp(ast.Not(), load(name)) if isinstance(operator, ast.Or) else load(name)
                branch = ast.If(test, [assign(name, second, statement)], [])
                return [assign(name, first, statement), ast.copy_location(branch, statement)]
        return [statement]


transform = Faulty.transform
