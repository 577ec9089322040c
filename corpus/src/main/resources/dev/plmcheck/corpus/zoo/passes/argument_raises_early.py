"""Faulty: evaluates a subscript early, so its KeyError comes too soon."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def may_evaluate_early(self, argument: ast.expr) -> bool:
        if isinstance(argument, ast.Subscript) and not self.has_hooks:
            return all(map(self.may_evaluate_early, self.operands(argument)))
        return super().may_evaluate_early(argument)


transform = Faulty.transform
