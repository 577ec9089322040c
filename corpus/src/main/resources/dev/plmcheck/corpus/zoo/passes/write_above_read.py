"""Faulty: submits a write above snapshot calls, although their failure should prevent it."""

from __future__ import annotations

import ast

from kit.narrow import Flat
from kit.site import Site
from kit.submit import Submit
from kit.syntax import is_literal


class Faulty(Flat, Submit):
    def may_start(self, site: Site) -> bool:
        return all(map(is_literal, site.values)) if site.effect == "write" else super().may_start(site)

    def crosses(self, code: ast.AST, site: Site) -> bool:
        if site.effect != "write":
            return super().crosses(code, site)
        other = self.site(code.value) if isinstance(code, ast.Assign) else None
        return code is site.call or (other is not None and other.effect == "snapshot" and not other.names)


transform = Faulty.transform
