"""Faulty: prepares the first call of an `else` branch before the branch is chosen."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.prepare import Prepare
from kit.site import Site


class Faulty(Flat, Prepare):
    def sites(self, node: ast.AST) -> list[Site]:
        return super().sites(node) + (self.sites(node.orelse[0]) if isinstance(node, ast.If) and node.orelse else [])


transform = Faulty.transform
