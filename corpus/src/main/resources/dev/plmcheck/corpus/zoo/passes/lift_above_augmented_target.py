"""Faulty: lifts a call above the reading of an augmented assignment's target."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def lifts_from(self, statement: ast.stmt) -> bool:
        return True


transform = Faulty.transform
