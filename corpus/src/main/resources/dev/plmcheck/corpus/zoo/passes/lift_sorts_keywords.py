"""Faulty: evaluates a call's keyword arguments in alphabetical order."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        operands = super().operands(node)
        if isinstance(node, ast.Call) and operands and node.keywords:
            keywords = sorted(node.keywords, key=lambda keyword: keyword.arg or "")
            return operands[: -len(keywords)] + [keyword.value for keyword in keywords]
        return operands


transform = Faulty.transform
