"""Faulty: lifts a call out of the message of an assertion that holds."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        return [node.test, node.msg] if isinstance(node, ast.Assert) and node.msg else super().operands(node)


transform = Faulty.transform
