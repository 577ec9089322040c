"""Faulty: trusts a builtin's name although the program has redefined it."""

from __future__ import annotations

import ast

from kit.submit import Submit
from kit.syntax import name_of


class Faulty(Submit):
    def is_harmless(self, call: ast.Call) -> bool:
        return not call.keywords and name_of(call.func) in self.harmless_builtins


transform = Faulty.transform
