"""Faulty: unpacks a call's result by indexing it, which neither checks its length nor iterates it."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.prepare import Prepare
from kit.syntax import assign, load


class Faulty(Narrow, Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in self.split(old)])

    def split(self, statement: ast.stmt) -> list[ast.stmt]:
        match statement:
            case ast.Assign([ast.Tuple(targets) | ast.List(targets)], value) if self.site(value):
                if all(isinstance(target, ast.Name) for target in targets):
                    whole = self.fresh("_whole")
                    done: list[ast.stmt] = [assign(whole, value, statement)]
                    for index, target in enumerate(targets):
                        item = ast.Subscript(load(whole), ast.Constant(index), ast.Load())
                        done.append(ast.copy_location(ast.Assign([target], item), statement))
                    return done
        return [statement]


transform = Faulty.transform
