"""Faulty: waits for the last call of a `try` only after its `finally` has run."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.sink import Sink


class Faulty(Flat, Sink):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in super().rewrite(block):
            done.append(statement)
            if isinstance(statement, ast.Try) and not statement.handlers and self.deferred(statement.body[-1]):
                statement.body[-1], wait = super().rewrite(statement.body[-1:])
                done.append(wait)
        return done


transform = Faulty.transform
