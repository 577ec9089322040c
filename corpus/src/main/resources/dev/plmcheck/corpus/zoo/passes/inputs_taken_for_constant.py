"""Faulty: reads each field of `inputs` once for all the calls of a block, although a program may change its inputs."""

from __future__ import annotations

import ast

from kit.blocks import BlockPass
from kit.syntax import load, replace


class Faulty(BlockPass):
    def admits(self) -> bool:
        return super().admits() and "inputs" not in self.shadowed

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        known: dict[str, str] = {}
        for statement in block:
            earlier = dict(known)
            for site in self.sites(statement):
                for value in site.values:
                    match value:
                        case ast.Subscript(ast.Name("inputs"), ast.Constant(str(field))) if field in earlier:
                            replace(site.call, value, load(earlier[field]))
                        case ast.Subscript(ast.Name("inputs"), ast.Constant(str(field))):
                            known[field] = self.fresh("_input")
                            saved = ast.NamedExpr(ast.Name(known[field], ast.Store()), ast.Constant(None))
                            replace(site.call, value, saved)
                            saved.value = value
        return block


transform = Faulty.transform
