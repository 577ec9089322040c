"""Faulty: submits equal calls once, and materializes that one handle for each."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def launch(self, moves: list[Move]) -> list[ast.stmt]:
        first: dict[str, Move] = {}
        for move in moves:
            original = first.setdefault(ast.dump(move.site.call), move)
            if original is not move:
                move.site.become(self.claim(original))
        return super().launch(list(first.values()))


transform = Faulty.transform
