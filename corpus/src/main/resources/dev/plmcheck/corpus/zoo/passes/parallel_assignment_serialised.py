"""Faulty: turns `a, b = x, y` into one assignment after another, so `a` is bound before `y` is evaluated."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.prepare import Prepare
from kit.syntax import items_of


class Faulty(Flat, Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in self.split(old)])

    def split(self, statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values) as display) if items_of(display):
                if (
                    self.sites(statement)
                    and len(targets) == len(values)
                    and all(isinstance(t, ast.Name) for t in targets)
                ):
                    pairs = zip(targets, values, strict=True)
                    return [ast.copy_location(ast.Assign([target], value), statement) for target, value in pairs]
        return [statement]


transform = Faulty.transform
