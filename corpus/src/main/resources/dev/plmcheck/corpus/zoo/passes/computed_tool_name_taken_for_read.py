"""Faulty: finds no declared effect for a tool whose name is computed, and so takes it for a read."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.submit import Submit
from kit.syntax import name_of


class Faulty(Narrow, Submit):
    def is_harmless(self, call: ast.Call) -> bool:
        if name_of(call.func) in {"tool"} - self.shadowed and call.args:
            return not isinstance(call.args[0], (ast.Constant, ast.Starred))
        return super().is_harmless(call)


transform = Faulty.transform
