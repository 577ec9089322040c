"""Faulty: reports a call's error at the statement where it was submitted."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.narrow import Narrow
from kit.submit import Submit


class Faulty(Narrow, Submit):
    def plan(self, block: list[ast.stmt]) -> list[Move]:
        moves = super().plan(block)
        for move in moves:
            ast.copy_location(move.site.call, block[move.position])
        return moves


transform = Faulty.transform
