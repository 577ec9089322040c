"""Faulty: lifts a call above a variable to its left, which the call's arguments may rebind."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def must_spill(self, operand: ast.expr) -> bool:
        return not isinstance(operand, ast.Name) and super().must_spill(operand)


transform = Faulty.transform
