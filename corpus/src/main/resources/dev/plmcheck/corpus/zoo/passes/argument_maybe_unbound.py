"""Faulty: evaluates a name early that the program never binds, so its NameError comes too soon."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def is_settled(self, name: str, earlier: list[ast.stmt]) -> bool:
        return name not in self.shadowed or super().is_settled(name, earlier)


transform = Faulty.transform
