"""Faulty: puts writes in one batch, so a later one still runs when an earlier one fails."""

from __future__ import annotations

import ast

from kit.gather import Batches, Gather
from kit.site import Site


class Faulty(Gather):
    def may_start(self, site: Site) -> bool:
        return all(map(self.may_evaluate_early, site.values))

    def crosses(self, code: ast.AST, site: Site) -> bool:
        if site.effect != "write":
            return super().crosses(code, site)
        if code is site.call:
            return True
        all_writes = all(other.effect == "write" and self.may_start(other) for other in self.sites(code))
        return all_writes and not self.may_change(code, site.names)


transform = Faulty.transform
helpers = Batches.helpers
