"""Faulty: runs a generator expression's calls at once, as a list."""

from __future__ import annotations

import ast

from kit.lift import Lift
from kit.syntax import load, walk


class Faulty(Lift):
    def lift(self, node: ast.AST, done: list[ast.stmt]) -> None:
        for operand in self.operands(node):
            for lazy in walk(operand, into_functions=False):
                if isinstance(lazy, ast.GeneratorExp) and self.sites(lazy.elt):
                    items = ast.copy_location(ast.ListComp(lazy.elt, lazy.generators), lazy)
                    lazy.elt = load("item")
                    lazy.generators = [ast.comprehension(ast.Name("item", ast.Store()), items, [], 0)]
        super().lift(node, done)


transform = Faulty.transform
