"""Submitting a read where it stands, and waiting for it only after the statements that cannot tell."""

from __future__ import annotations

import ast

from kit.blocks import BlockPass
from kit.site import Site
from kit.syntax import assign, assigned_name, invoke, is_literal, load


class Sink(BlockPass):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        waiting: list[ast.stmt] = []
        for statement in block:
            if waiting and not self.may_overtake(statement, waiting):
                done += self.waits(waiting)
                waiting = []
            if site := self.deferred(statement):
                handle = self.fresh("_handle")
                done.append(assign(handle, site.through("__host_submit__"), site.call))
                site.become(invoke("__host_materialize__", load(handle)))
                waiting.append(statement)
            else:
                done.append(statement)
        return done + self.waits(waiting)

    def deferred(self, statement: ast.stmt) -> Site | None:
        if isinstance(statement, ast.Expr) or (isinstance(statement, ast.Assign) and assigned_name(statement)):
            site = self.site(statement.value)
            return site if site and self.may_defer(site, statement) else None
        return None

    def may_defer(self, site: Site, statement: ast.stmt) -> bool:
        return site.effect != "write"

    def may_overtake(self, statement: ast.stmt, waiting: list[ast.stmt]) -> bool:
        """Only the start of another read, with literal arguments, leaves no trace if an earlier call then fails."""
        site = self.deferred(statement)
        return site is not None and site.effect != "write" and all(map(is_literal, site.values))

    def waits(self, waiting: list[ast.stmt]) -> list[ast.stmt]:
        return waiting
