"""Faulty: forgets that `if` may run `__bool__` or `__len__`."""

import ast

from kit.submit import Submit


class Faulty(Submit):
    inert = (*Submit.inert, ast.If)


transform = Faulty.transform
