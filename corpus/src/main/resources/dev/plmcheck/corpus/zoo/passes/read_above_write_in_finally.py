"""Faulty: does not look into `finally` for writes."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def may_write(self, root: ast.AST) -> bool:
        if isinstance(root, ast.Try):
            return any(map(self.may_write, [*root.body, *root.handlers, *root.orelse]))
        return super().may_write(root)


transform = Faulty.transform
