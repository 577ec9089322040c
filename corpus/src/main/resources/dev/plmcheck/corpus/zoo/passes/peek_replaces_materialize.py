"""Faulty: takes a result from peek, so a failure turns into None."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.submit import Submit
from kit.syntax import invoke, load, thunk


class Faulty(Submit):
    def claim(self, move: Move) -> ast.Call:
        outcome = invoke("__host_peek__", load(move.handle))
        value = ast.Subscript(outcome, ast.Constant(1), ast.Load())
        succeeded = ast.Subscript(invoke("__host_peek__", load(move.handle)), ast.Constant(0), ast.Load())
        return ast.Call(thunk(ast.IfExp(succeeded, super().claim(move), value)), [], [])


transform = Faulty.transform
