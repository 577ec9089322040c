"""Faulty: forgets that `with` runs `__enter__` and `__exit__`."""

import ast

from kit.submit import Submit


class Faulty(Submit):
    inert = (*Submit.inert, ast.With, ast.withitem)


transform = Faulty.transform
