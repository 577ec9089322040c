"""Faulty: materializes what prepare returned, even the 0 that means that no call was started."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.submit import Submit
from kit.syntax import invoke, thunk


class Faulty(Submit):
    def start(self, move: Move) -> ast.expr:
        return invoke("__host_prepare__", thunk(move.site.request()))

    def may_evaluate_early(self, argument: ast.expr) -> bool:
        """Prepare holds back what the thunk raises, so a subscript is safe."""
        if isinstance(argument, ast.Subscript) and not self.has_hooks:
            return all(map(self.may_evaluate_early, self.operands(argument)))
        return super().may_evaluate_early(argument)


transform = Faulty.transform
