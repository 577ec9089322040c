"""Faulty: unfolds a list comprehension of calls into a loop, whose variable then leaks into the enclosing scope."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.syntax import COMPREHENSIONS, FUNCTIONS, assign, load, walk


class Faulty(Prepare):
    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        return super().rewrite([new for old in block for new in (*self.unfold(old), old)])

    def unfold(self, statement: ast.stmt) -> list[ast.stmt]:
        if not isinstance(statement, (ast.Assign, ast.Return)) or not isinstance(statement.value, ast.ListComp):
            return []
        whole, (clause, *others) = statement.value, statement.value.generators
        nests = any(isinstance(node, (*FUNCTIONS, *COMPREHENSIONS)) for node in walk(whole)[1:])
        if others or nests or clause.ifs or whole.lineno != whole.end_lineno or not self.sites(whole.elt):
            return []
        name = self.fresh("_items")
        keep = ast.Expr(ast.Call(ast.Attribute(load(name), "append", ast.Load()), [whole.elt], []))
        loop = ast.For(clause.target, clause.iter, [ast.copy_location(keep, whole)], [])
        statement.value = load(name)
        return [assign(name, ast.List([], ast.Load()), whole), ast.copy_location(loop, whole)]


transform = Faulty.transform
