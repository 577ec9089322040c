"""Faulty: appends a `try`'s `else` to its body so that their calls overlap, which puts it under the handlers."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.prepare import Prepare


class Faulty(Flat, Prepare):
    def run(self) -> None:
        for node in self.nodes:
            if isinstance(node, ast.Try) and any(map(self.sites, node.orelse)):
                node.body, node.orelse = node.body + node.orelse, []
        super().run()


transform = Faulty.transform
