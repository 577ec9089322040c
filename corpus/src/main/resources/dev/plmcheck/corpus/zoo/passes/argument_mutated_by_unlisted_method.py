"""Faulty: knows the methods that mutate from a list, which lacks some."""

from __future__ import annotations

import ast

from kit.submit import Submit
from kit.syntax import name_of

MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "remove", "update"}


class Faulty(Submit):
    def is_harmless(self, call: ast.Call) -> bool:
        if isinstance(call.func, ast.Attribute) and name_of(call.func.value) != "tools":
            return call.func.attr not in MUTATORS
        return super().is_harmless(call)


transform = Faulty.transform
