"""Faulty: prepares a call in the first guard of a `match`, which runs only if its pattern fits."""

from __future__ import annotations

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        guard = node.cases[0].guard if isinstance(node, ast.Match) else None
        return super().operands(node) + ([guard] if guard else [])


transform = Faulty.transform
