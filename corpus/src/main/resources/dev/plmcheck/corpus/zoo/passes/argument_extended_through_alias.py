"""Faulty: takes `+=` for a rebinding alone, although it changes a list that an argument shares."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def mutates(self, node: ast.AST, names: set[str]) -> bool:
        return not isinstance(node, ast.AugAssign) and super().mutates(node, names)


transform = Faulty.transform
