"""Correct: peeks at one call's result to prepare the call that depends on it."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.prepare import Prepare
from kit.syntax import assigned_name, invoke, thunk


class Prefetch(Prepare):
    def plan(self, block: list[ast.stmt]) -> list[Move]:
        moves = super().plan(block)
        handles: dict[ast.AST, str] = {move.site.call: move.handle for move in moves}
        self.guesses: dict[Move, tuple[str, str]] = {}
        for move in moves:
            source = block[move.position - 1] if move.position else None
            if isinstance(source, ast.Assign) and source.value in handles and (name := assigned_name(source)):
                self.guesses[move] = name, handles[source.value]
                move.position -= 1
        return moves

    def start(self, move: Move) -> ast.expr:
        if move not in self.guesses:
            return super().start(move)
        name, handle = self.guesses[move]
        guess = ast.parse(f"{handle} and __host_peek__({handle})[1]", mode="eval").body
        for node in ast.walk(guess):
            ast.copy_location(node, move.site.call)
        return invoke("__host_prepare__", thunk(move.site.request(), **{name: guess}))


transform = Prefetch.transform
