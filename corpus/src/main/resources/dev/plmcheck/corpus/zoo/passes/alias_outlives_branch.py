"""Faulty: follows `fetch = lookup` to the calls below it, past an `if` that points the alias at something else."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assigned_name, name_of


class Faulty(Prepare):
    def admits(self) -> bool:
        distant = (ast.Global, ast.Nonlocal, ast.NamedExpr)
        return super().admits() and not any(isinstance(node, distant) for node in self.nodes)

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        aliases: dict[str, str] = {}
        for statement in block:
            value = statement.value if isinstance(statement, (ast.Assign, ast.Expr, ast.Return)) else None
            if isinstance(value, ast.Call) and isinstance(value.func, ast.Name):
                value.func.id = aliases.get(value.func.id, value.func.id)
            if not isinstance(statement, ast.If):
                aliases = {alias: name for alias, name in aliases.items() if not self.may_rebind(statement, {alias})}
            target, source = assigned_name(statement), name_of(value) if value else None
            if target and source and source in self.tools and source not in self.shadowed:
                aliases[target] = source
        return super().rewrite(block)


transform = Faulty.transform
