"""Faulty: notices an item assignment only when it names the argument itself."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.submit import Submit
from kit.syntax import name_of, walk


class Faulty(Narrow, Submit):
    def mutates(self, node: ast.AST, names: set[str]) -> bool:
        if isinstance(node, ast.Subscript) and not any(name_of(part) in names for part in walk(node.value)):
            return False
        return super().mutates(node, names)


transform = Faulty.transform
