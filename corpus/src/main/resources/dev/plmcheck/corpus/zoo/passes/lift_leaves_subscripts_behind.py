"""Faulty: lifts a call above a subscript to its left, whose error should come first."""

from __future__ import annotations

import ast

from kit.lift import Lift
from kit.narrow import Flat


class Faulty(Flat, Lift):
    def must_spill(self, operand: ast.expr) -> bool:
        return not isinstance(operand, ast.Subscript) and super().must_spill(operand)


transform = Faulty.transform
