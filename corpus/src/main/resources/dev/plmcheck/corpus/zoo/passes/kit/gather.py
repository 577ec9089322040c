"""Starting a run of assigned calls as one batch, and taking each outcome at its own statement."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.runtime import Runtime
from kit.site import Site
from kit.submit import Submit
from kit.syntax import assign, invoke, load


class Gather(Submit):
    helper_names = frozenset({"_gather", "_take"})

    def sites(self, node: ast.AST) -> list[Site]:
        site = self.site(node.value) if isinstance(node, (ast.Assign, ast.Expr)) else None
        return [site] if site else []

    def passes(self, statement: ast.stmt, site: Site) -> bool:
        return bool(self.sites(statement)) and super().passes(statement, site)

    def launch(self, moves: list[Move]) -> list[ast.stmt]:
        batch = moves[0].handle
        start = assign(batch, invoke("_gather", *(move.site.request() for move in moves)), moves[0].site.call)
        for index, move in enumerate(moves):
            move.site.become(invoke("_take", load(batch), ast.Constant(index)))
        return [start]


class Batches(Runtime):
    def exports(self) -> dict[str, object]:
        return {"_gather": self.gather, "_take": self.take}

    def gather(self, *requests: tuple[str, list[object], dict[str, object]]) -> list[int]:
        return [self.submit(name, *args, **kwargs) for name, args, kwargs in requests]

    def take(self, batch: list[int], index: int) -> object:
        return self.materialize(batch[index])
