"""Faulty: splits a loop in two so that its first call forms a batch, which changes the order of the effects."""

from __future__ import annotations

import ast
import copy

from kit.hazards import Hazards
from kit.syntax import is_literal, name_of


class Faulty(Hazards):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return [new for old in block for new in self.split(old)]

    def split(self, loop: ast.stmt) -> list[ast.stmt]:
        match loop:
            case ast.For(ast.Name(item), items, [ast.Expr(call) as first, *rest], []) if rest and self.repeats(items):
                site = self.site(call)
                blocked = self.may_exit(loop) or any(self.may_rebind(statement, {item}) for statement in loop.body)
                if site and not blocked and all(is_literal(value) or name_of(value) == item for value in site.values):
                    batch = ast.For(ast.Name(item, ast.Store()), copy.deepcopy(items), [first], [])
                    loop.body = rest
                    return [ast.copy_location(batch, loop), loop]
        return [loop]

    def repeats(self, items: ast.expr) -> bool:
        """Whether a second walk gives the same items."""
        if isinstance(items, ast.Call) and name_of(items.func) in {"range"} - self.shadowed:
            return not items.keywords and all(map(is_literal, items.args))
        return is_literal(items)


transform = Faulty.transform
