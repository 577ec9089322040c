"""Faulty: assumes that every handler names a type, and crashes on a bare `except:`."""

from __future__ import annotations

import ast
from typing import cast

from kit.prepare import Prepare
from kit.syntax import name_of, walk


class Faulty(Prepare):
    def admits(self) -> bool:
        """Leaves alone a program that could swallow a cancellation."""
        types = [cast(ast.expr, node.type) for node in self.nodes if isinstance(node, ast.ExceptHandler)]
        return super().admits() and all(name_of(part) != "BaseException" for caught in types for part in walk(caught))


transform = Faulty.transform
