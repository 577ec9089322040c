"""Faulty: submits a read above a write."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.submit import Submit


class Faulty(Flat, Submit):
    def writes(self, node: ast.AST) -> bool:
        return False


transform = Faulty.transform
