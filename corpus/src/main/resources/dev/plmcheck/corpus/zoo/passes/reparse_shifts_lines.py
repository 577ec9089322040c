"""Faulty: prints the rewritten program and parses it again, so traceback lines shift."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.prepare import Prepare


class Faulty(Flat, Prepare):
    def run(self) -> None:
        super().run()
        if next(self.counter):
            self.tree.body = ast.parse(ast.unparse(ast.fix_missing_locations(self.tree))).body


transform = Faulty.transform
