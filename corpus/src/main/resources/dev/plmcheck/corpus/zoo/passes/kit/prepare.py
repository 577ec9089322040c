"""Hoisting with prepare and resolve. The host checks the guess, so evaluating it only has to be harmless."""

from __future__ import annotations

import ast

from kit.hoist import Hoist, Move
from kit.syntax import invoke, items_of, load, thunk


class Prepare(Hoist):
    def start(self, move: Move) -> ast.expr:
        return invoke("__host_prepare__", thunk(move.site.request()))

    def claim(self, move: Move) -> ast.Call:
        return move.site.through("__host_resolve__", load(move.handle))

    def may_evaluate_early(self, argument: ast.expr) -> bool:
        parts = self.pure_parts(argument)
        return parts is not None and all(map(self.may_evaluate_early, parts))

    def pure_parts(self, node: ast.expr) -> list[ast.expr] | None:
        """The operands of an expression that has no effect of its own; None for any other."""
        if isinstance(node, (ast.Constant, ast.Name)):
            return []
        is_sum = isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub))
        if not self.has_hooks and (is_sum or isinstance(node, (ast.Subscript, ast.UnaryOp))):
            return self.operands(node)
        return items_of(node)
