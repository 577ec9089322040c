"""Faulty: forgets that looping over a generator runs its body."""

import ast

from kit.submit import Submit


class Faulty(Submit):
    hook_nodes = tuple(kind for kind in Submit.hook_nodes if kind not in (ast.Yield, ast.YieldFrom))


transform = Faulty.transform
