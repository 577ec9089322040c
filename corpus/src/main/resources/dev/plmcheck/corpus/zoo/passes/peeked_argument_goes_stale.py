"""Faulty: submits a dependent call with a peeked result, which the program may still change in place."""

from __future__ import annotations

import ast

from kit.hoist import Move
from kit.site import Site
from kit.submit import Submit
from kit.syntax import assigned_name, invoke, load, name_of


class Faulty(Submit):
    def plan(self, block: list[ast.stmt]) -> list[Move]:
        moves = super().plan(block)
        started: dict[ast.AST, Move] = {move.site.call: move for move in moves}
        sources: dict[str | None, Move] = {}
        for statement in block:
            for site in self.sites(statement):
                source = sources.get(name_of(site.values[0])) if len(site.values) == 1 else None
                if source and site.effect == "snapshot" and site.call not in started:
                    moves.append(self.dependent(site, source))
            live = not self.may_exit(statement)
            sources = {n: move for n, move in sources.items() if n and live and not self.may_rebind(statement, {n})}
            if isinstance(statement, ast.Assign) and statement.value in started:
                sources[assigned_name(statement)] = started[statement.value]
        return moves

    def dependent(self, site: Site, source: Move) -> Move:
        peeked = ast.Subscript(invoke("__host_peek__", load(source.handle)), ast.Constant(1), ast.Load())
        site.args = [peeked for _ in site.args]
        site.keywords = [ast.keyword(keyword.arg, peeked) for keyword in site.keywords]
        return Move(site, self.handle_for(site), source.position)


transform = Faulty.transform
