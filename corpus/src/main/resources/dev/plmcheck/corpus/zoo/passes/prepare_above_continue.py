"""Faulty: prepares a call above a `continue` that may skip it."""

import ast

from kit.prepare import Prepare


class Faulty(Prepare):
    exits = tuple(kind for kind in Prepare.exits if kind is not ast.Continue)


transform = Faulty.transform
