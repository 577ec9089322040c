"""Faulty: lifts equal snapshot calls of one statement into one temporary, so they share a result."""

from __future__ import annotations

import ast

from kit.lift import Lift
from kit.syntax import dotted, is_literal, load


class Faulty(Lift):
    def lifts_from(self, statement: ast.stmt) -> bool:
        self.lifted: dict[str, str] = {}
        return super().lifts_from(statement)

    def spill(self, operand: ast.expr, done: list[ast.stmt]) -> ast.expr:
        site = self.site(operand)
        if site is None or site.effect != "snapshot" or not all(map(is_literal, site.values)):
            return super().spill(operand, done)
        text = ast.dump(operand)
        if text not in self.lifted:
            self.lifted[text] = dotted(super().spill(operand, done))
        return load(self.lifted[text])


transform = Faulty.transform
