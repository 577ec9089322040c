"""Faulty: starts a write above a method call that has yet to finish its argument."""

from __future__ import annotations

import ast

from kit.site import Site
from kit.submit import Submit
from kit.syntax import arguments_of, is_literal, name_of


class Faulty(Submit):
    def may_start(self, site: Site) -> bool:
        return all(map(self.may_evaluate_early, site.values))

    def crosses(self, code: ast.AST, site: Site) -> bool:
        if site.effect != "write":
            return super().crosses(code, site)
        call = code.value if isinstance(code, ast.Expr) else None
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            return name_of(call.func.value) in site.names and all(map(is_literal, arguments_of(call)))
        return code is site.call


transform = Faulty.transform
