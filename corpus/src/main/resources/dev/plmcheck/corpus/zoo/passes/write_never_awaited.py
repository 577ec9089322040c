"""Faulty: submits a write whose result is ignored, and never asks whether it failed."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.sink import Sink
from kit.syntax import invoke


class Faulty(Narrow, Sink):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        for statement in block:
            site = self.site(statement.value) if isinstance(statement, ast.Expr) else None
            if site and site.effect == "write":
                site.become(invoke("__host_peek__", site.through("__host_submit__")))
        return super().rewrite(block)


transform = Faulty.transform
