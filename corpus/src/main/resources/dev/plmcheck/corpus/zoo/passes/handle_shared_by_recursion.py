"""Faulty: keeps handles in module variables, which a recursive call overwrites."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.prepare import Prepare


class Faulty(Prepare):
    def launch(self, moves: list[Move]) -> list[ast.stmt]:
        declaration = ast.copy_location(ast.Global([move.handle for move in moves]), moves[0].site.call)
        return [declaration, *super().launch(moves)]


transform = Faulty.transform
