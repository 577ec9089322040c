"""Mixins for passes that, like the published ones, decline most programs and know one spelling of a call."""

from __future__ import annotations

import ast

from kit.base import Pass
from kit.syntax import COMPREHENSIONS

LOOPS = (ast.For, ast.While, *COMPREHENSIONS)
FLAT = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Try, ast.Pass)


class Narrow(Pass):
    """Declines a program with a loop, a method call or a print."""

    spellings: tuple[str, ...] = ("tool",)

    def admits(self) -> bool:
        return (
            super().admits()
            and "print" not in self.words
            and all(isinstance(call.func, ast.Name) for call in self.calls)
            and not any(isinstance(node, LOOPS) for node in self.nodes)
        )


class Flat(Narrow):
    """Also declines any statement but assignments, expressions, `if` and `try`."""

    def admits(self) -> bool:
        return super().admits() and all(isinstance(node, FLAT) for node in self.nodes if isinstance(node, ast.stmt))
