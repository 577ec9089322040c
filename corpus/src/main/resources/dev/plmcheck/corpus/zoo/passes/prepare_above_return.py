"""Faulty: prepares a call above a `return` that may skip it."""

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    exits = tuple(kind for kind in Prepare.exits if kind is not ast.Return)


transform = Faulty.transform
