"""Faulty: prepares a call in a comprehension's condition once, for all of its items."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import COMPREHENSIONS


class Faulty(Prepare):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        conditions = node.generators[0].ifs[:1] if isinstance(node, COMPREHENSIONS) else []
        return super().operands(node) + conditions


transform = Faulty.transform
