"""Faulty: warms up a snapshot that a handler will need, and never claims it."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import invoke, thunk


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [new for statement in super().rewrite(block) for new in [*self.warm_ups(statement), statement]]

    def warm_ups(self, statement: ast.stmt) -> list[ast.stmt]:
        handlers = statement.handlers if isinstance(statement, ast.Try) else []
        sites = [site for handler in handlers for site in self.sites(handler.body[0])]
        return [
            ast.copy_location(ast.Expr(invoke("__host_prepare__", thunk(site.request()))), statement)
            for site in sites
            if site.effect == "snapshot" and self.may_start(site)
        ]


transform = Faulty.transform
