"""Faulty: waits for a call only after a constant assignment that its failure should prevent."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.sink import Sink
from kit.syntax import assigned_name, is_literal


class Faulty(Flat, Sink):
    def may_overtake(self, statement: ast.stmt, waiting: list[ast.stmt]) -> bool:
        if isinstance(statement, ast.Assign) and is_literal(statement.value) and assigned_name(statement):
            return assigned_name(statement) not in map(assigned_name, waiting)
        return super().may_overtake(statement, waiting)


transform = Faulty.transform
