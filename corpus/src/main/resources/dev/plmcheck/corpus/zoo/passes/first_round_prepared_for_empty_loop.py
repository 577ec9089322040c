"""Faulty: prepares a loop's first call above the loop, which may have no rounds at all."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, invoke, is_literal, load, thunk


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in super().rewrite(block):
            if isinstance(statement, ast.For) and not self.may_exit(statement.iter):
                done += self.warm_up(statement)
            done.append(statement)
        return done

    def warm_up(self, loop: ast.For) -> list[ast.stmt]:
        first = loop.body[0]
        if not isinstance(first, (ast.Assign, ast.AugAssign, ast.Expr)) or self.may_exit(first):
            return []
        for site in self.sites(first):
            if site.effect != "write" and all(map(is_literal, site.values)):
                handle = self.fresh("_first")
                start = assign(handle, invoke("__host_prepare__", thunk(site.request())), site.call)
                site.become(site.through("__host_resolve__", load(handle)))
                loop.body.insert(1, assign(handle, ast.Constant(0), first))
                return [start]
        return []


transform = Faulty.transform
