"""Faulty: lowers a `match` on a call to `if` tests, and compares True and False with `==`, so that 1 and 0 fit them."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, load


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in self.lower(old)])

    def lower(self, statement: ast.stmt) -> list[ast.stmt]:
        if not isinstance(statement, ast.Match) or not self.site(statement.subject):
            return [statement]
        subject = self.fresh("_subject")
        chain: list[ast.stmt] = []
        for case in reversed(statement.cases):
            test = self.test(subject, case.pattern)
            if test is None:
                return [statement]
            test = ast.BoolOp(ast.And(), [test, case.guard]) if case.guard else test
            chain = [ast.copy_location(ast.If(test, case.body, chain), case.pattern)]
        return [assign(subject, statement.subject, statement), *chain]

    def test(self, subject: str, pattern: ast.pattern) -> ast.expr | None:
        match pattern:
            case ast.MatchValue(value):
                return ast.Compare(load(subject), [ast.Eq()], [value])
            case ast.MatchSingleton(constant):
                return ast.Compare(load(subject), [ast.Eq()], [ast.Constant(constant)])
            case ast.MatchAs(None, None):
                return ast.Constant(True)
        return None


transform = Faulty.transform
