"""Faulty: takes `async def` for a block that runs where it stands, and prepares its first call outside it."""

from __future__ import annotations

import ast

from kit.prepare import Prepare
from kit.site import Site
from kit.syntax import is_literal


class Faulty(Prepare):
    def sites(self, node: ast.AST) -> list[Site]:
        if isinstance(node, ast.AsyncFunctionDef):
            return [site for site in super().sites(node.body[0]) if all(map(is_literal, site.values))]
        return super().sites(node)


transform = Faulty.transform
