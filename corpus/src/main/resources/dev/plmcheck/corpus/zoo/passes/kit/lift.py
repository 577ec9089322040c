"""Lifting calls out of expressions into temporaries, and then preparing them early."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import assign, load, replace


class Lift(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        done: list[ast.stmt] = []
        for statement in block:
            if self.lifts_from(statement):
                self.lift(statement, done)
            done.append(statement)
        return super().rewrite(done)

    def lifts_from(self, statement: ast.stmt) -> bool:
        """An augmented assignment reads its target first."""
        return not isinstance(statement, ast.AugAssign)

    def lift(self, node: ast.AST, done: list[ast.stmt]) -> None:
        operands = self.operands(node)
        while operands and not self.sites(operands[-1]):
            operands = operands[:-1]
        for operand in operands:
            self.lift(operand, done)
            if self.site(operand):
                if not isinstance(node, (ast.Assign, ast.Expr)):
                    replace(node, operand, self.spill(operand, done))
            elif operand is not operands[-1] and self.must_spill(operand):
                replace(node, operand, self.spill(operand, done))

    def must_spill(self, operand: ast.expr) -> bool:
        """Whether an operand to the left of a lifted call has to be evaluated before it."""
        return not isinstance(operand, ast.Constant)

    def spill(self, operand: ast.expr, done: list[ast.stmt]) -> ast.expr:
        name = self.temporary()
        done.append(assign(name, operand, operand))
        return load(name)

    def temporary(self) -> str:
        return self.fresh("_t")
