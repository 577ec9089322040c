"""Faulty: gives a rewritten call the first line of its statement."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.prepare import Prepare


class Faulty(Prepare):
    def plan(self, block: list[ast.stmt]) -> list[Move]:
        self.statements = {site.call: statement for statement in block for site in self.sites(statement)}
        return super().plan(block)

    def claim(self, move: Move) -> ast.Call:
        ast.copy_location(move.site.call, self.statements[move.site.call])
        return super().claim(move)


transform = Faulty.transform
