"""Hoisting with submit and materialize. The host checks nothing, so the request must be final when it starts."""

from __future__ import annotations

import ast

from kit.hoist import Hoist, Move
from kit.site import Site
from kit.syntax import assigned_name, invoke, is_literal, items_of, load


class Submit(Hoist):
    def start(self, move: Move) -> ast.expr:
        return move.site.through("__host_submit__")

    def claim(self, move: Move) -> ast.Call:
        return invoke("__host_materialize__", load(move.handle))

    def may_evaluate_early(self, argument: ast.expr) -> bool:
        items = items_of(argument)
        if items is None:
            return isinstance(argument, (ast.Constant, ast.Name))
        return all(map(self.may_evaluate_early, items))

    def crosses(self, code: ast.AST, site: Site) -> bool:
        if self.may_exit(code) or self.may_change(code, site.names):
            return False
        return site.effect == "snapshot" or not self.may_write(code)

    def is_ready(self, site: Site, earlier: list[ast.stmt]) -> bool:
        return all(self.is_settled(name, earlier) for name in site.names)

    def is_settled(self, name: str, earlier: list[ast.stmt]) -> bool:
        """Whether the name is sure to be bound, to a value that can be encoded without running the program's code."""
        for statement in reversed(earlier):
            if isinstance(statement, ast.Assign) and assigned_name(statement) == name:
                return not self.has_hooks or is_literal(statement.value) or self.site(statement.value) is not None
            if self.may_change(statement, {name}):
                return False
        return False
