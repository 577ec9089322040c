"""Faulty: submits a read above a write whose first argument is spelled differently."""

from __future__ import annotations

import ast

from kit.site import Site
from kit.submit import Submit


class Faulty(Submit):
    def crosses(self, code: ast.AST, site: Site) -> bool:
        write = self.site(code.value) if isinstance(code, ast.Expr) else None
        if write and write.values and site.values and ast.dump(write.values[0]) != ast.dump(site.values[0]):
            return all(self.crosses(value, site) for value in write.values)
        return super().crosses(code, site)


transform = Faulty.transform
