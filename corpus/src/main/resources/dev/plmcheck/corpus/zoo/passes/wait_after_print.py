"""Faulty: waits for a call only after a `print` that its failure should prevent."""

from __future__ import annotations

import ast

from kit.sink import Sink
from kit.syntax import arguments_of, is_literal, name_of


class Faulty(Sink):
    def may_overtake(self, statement: ast.stmt, waiting: list[ast.stmt]) -> bool:
        call = statement.value if isinstance(statement, ast.Expr) else None
        if isinstance(call, ast.Call) and name_of(call.func) in {"print"} - self.shadowed:
            return all(map(is_literal, arguments_of(call)))
        return super().may_overtake(statement, waiting)


transform = Faulty.transform
