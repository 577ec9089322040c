"""Faulty: copies only the named keywords of a call, and loses a `**mapping`."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.prepare import Prepare


class Faulty(Prepare):
    def accepts_form(self, call: ast.Call) -> bool:
        named = ast.Call(call.func, call.args, [keyword for keyword in call.keywords if keyword.arg])
        return super().accepts_form(ast.copy_location(named, call))

    def claim(self, move: Move) -> ast.Call:
        move.site.keywords = [keyword for keyword in move.site.keywords if keyword.arg]
        return super().claim(move)


transform = Faulty.transform
