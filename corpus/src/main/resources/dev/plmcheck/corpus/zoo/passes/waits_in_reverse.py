"""Faulty: waits for the newest call first, so the wrong assignments precede a failure."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.sink import Sink
from kit.syntax import assigned_name


class Faulty(Flat, Sink):
    def waits(self, waiting: list[ast.stmt]) -> list[ast.stmt]:
        distinct = len({assigned_name(statement) for statement in waiting}) == len(waiting)
        return waiting[::-1] if distinct else waiting


transform = Faulty.transform
