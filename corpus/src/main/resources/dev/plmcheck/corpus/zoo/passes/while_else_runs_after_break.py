"""Faulty: moves a `while` test into the body and the `else` below the loop, where a `break` no longer skips it."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in block:
            done.append(statement)
            if isinstance(statement, ast.While) and self.sites(statement.test):
                check = ast.copy_location(ast.If(statement.test, [ast.Pass()], [ast.Break()]), statement)
                done += statement.orelse
                statement.test, statement.body, statement.orelse = ast.Constant(True), [check, *statement.body], []
        return super().rewrite(done)


transform = Faulty.transform
