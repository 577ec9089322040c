"""Faulty: submits a read above a write that its own statement makes first."""

from __future__ import annotations

import ast

from kit.site import Site
from kit.submit import Submit


class Faulty(Submit):
    def crosses(self, code: ast.AST, site: Site) -> bool:
        if isinstance(code, ast.expr):
            return not self.may_exit(code) and not self.may_change(code, site.names)
        return super().crosses(code, site)


transform = Faulty.transform
