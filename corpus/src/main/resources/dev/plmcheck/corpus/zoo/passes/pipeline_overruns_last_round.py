"""Faulty: prepares the next round's call at the end of a `while` body, although there may be no next round."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.prepare import Prepare
from kit.syntax import assign


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in super().rewrite(block):
            if isinstance(statement, ast.While):
                done += self.pipeline(statement)
            done.append(statement)
        return done

    def pipeline(self, loop: ast.While) -> list[ast.stmt]:
        first = loop.body[0]
        if not isinstance(first, (ast.Assign, ast.AugAssign, ast.Expr)) or self.may_exit(first):
            return []
        for site in filter(self.may_start, self.sites(first)):
            handle = self.fresh("_next")
            loop.body += map(ast.fix_missing_locations, self.launch([Move(site, handle, 0)]))
            loop.body.insert(1, assign(handle, ast.Constant(0), first))
            return [assign(handle, ast.Constant(0), loop)]
        return []


transform = Faulty.transform
