"""Starting each read as early in its own block as is safe, and claiming it where it was."""

from __future__ import annotations

import ast

from kit.hazards import Hazards
from kit.site import Site
from kit.syntax import assign


class Move:
    """A call, the variable for its handle, and the index of the statement before which it starts."""

    def __init__(self, site: Site, handle: str, position: int) -> None:
        self.site = site
        self.handle = handle
        self.position = position


class Hoist(Hazards):
    def start(self, move: Move) -> ast.expr:
        raise NotImplementedError

    def claim(self, move: Move) -> ast.Call:
        raise NotImplementedError

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        groups: dict[int, list[Move]] = {}
        for move in self.plan(block):
            groups.setdefault(move.position, []).append(move)
        done: list[ast.stmt] = []
        for position, statement in enumerate(block):
            if position in groups:
                done += self.launch(groups[position])
            done.append(statement)
        return done

    def plan(self, block: list[ast.stmt]) -> list[Move]:
        moves = []
        for index, statement in enumerate(block):
            for site in self.sites(statement):
                if self.may_start(site) and all(self.crosses(part, site) for part in self.operands(statement)):
                    position = index
                    while position and self.passes(block[position - 1], site):
                        position -= 1
                    if self.is_ready(site, block[:position]):
                        moves.append(Move(site, self.handle_for(site), position))
        return moves

    def launch(self, moves: list[Move]) -> list[ast.stmt]:
        starts: list[ast.stmt] = []
        for move in moves:
            starts.append(assign(move.handle, self.start(move), move.site.call))
            move.site.become(self.claim(move))
        return starts

    def operands(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            return [node.value]
        return super().operands(node)

    def handle_for(self, site: Site) -> str:
        return self.fresh("_handle")

    def may_start(self, site: Site) -> bool:
        return site.effect != "write" and all(map(self.may_evaluate_early, site.values))

    def may_evaluate_early(self, argument: ast.expr) -> bool:
        raise NotImplementedError

    def passes(self, statement: ast.stmt, site: Site) -> bool:
        return not self.must_stay_first(statement) and self.crosses(statement, site)

    def crosses(self, code: ast.AST, site: Site) -> bool:
        """Whether the call may start before an earlier statement, or before the rest of its own."""
        return not self.may_exit(code) and not self.may_rebind(code, site.names)

    def is_ready(self, site: Site, earlier: list[ast.stmt]) -> bool:
        return True
