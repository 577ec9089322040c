"""Faulty: names each handle with `:=` where its call stands, which does not compile in a comprehension's iterable."""

from __future__ import annotations

import ast

from kit.blocks import BlockPass
from kit.syntax import invoke, walk


class Faulty(BlockPass):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        simple = [old for old in block if isinstance(old, (ast.Assign, ast.AugAssign, ast.Expr, ast.Return))]
        for node in reversed([node for statement in simple for node in walk(statement)]):
            if (site := self.site(node)) and site.effect != "write":
                handle = ast.Name(self.fresh("_handle"), ast.Store())
                site.become(invoke("__host_materialize__", ast.NamedExpr(handle, site.through("__host_submit__"))))
        return block


transform = Faulty.transform
