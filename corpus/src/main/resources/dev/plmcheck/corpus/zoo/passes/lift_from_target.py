"""Faulty: lifts a call out of an assignment's target, above the value, which Python evaluates first."""

from __future__ import annotations

import ast

from kit.lift import Lift


class Faulty(Lift):
    def operands(self, node: ast.AST) -> list[ast.expr]:
        if isinstance(node, ast.Assign) and self.sites(node.targets[0]):
            return [node.targets[0], node.value]
        return super().operands(node)

    def must_spill(self, operand: ast.expr) -> bool:
        return not isinstance(getattr(operand, "ctx", None), ast.Store) and super().must_spill(operand)


transform = Faulty.transform
