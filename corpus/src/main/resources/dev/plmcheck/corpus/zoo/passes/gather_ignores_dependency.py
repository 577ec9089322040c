"""Faulty: puts a call in the batch of the call that reassigns its argument."""

from __future__ import annotations

import ast

from kit.gather import Batches, Gather
from kit.narrow import Narrow


class Faulty(Narrow, Gather):
    def may_rebind(self, root: ast.AST, names: set[str]) -> bool:
        return not self.sites(root) and super().may_rebind(root, names)


transform = Faulty.transform
helpers = Batches.helpers
