"""Faulty: prepares a call above a `yield` from which the generator may never resume."""

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    exits = tuple(kind for kind in Prepare.exits if kind not in (ast.Yield, ast.YieldFrom))


transform = Faulty.transform
