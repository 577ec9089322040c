"""Faulty: takes a call whose result is assigned for a read, and submits a read above it."""

from __future__ import annotations

import ast

from kit.narrow import Narrow
from kit.submit import Submit
from kit.syntax import assigned_name


class Faulty(Narrow, Submit):
    def may_write(self, root: ast.AST) -> bool:
        if isinstance(root, ast.Assign) and assigned_name(root) and (site := self.site(root.value)):
            return any(map(self.may_write, site.values))
        return super().may_write(root)


transform = Faulty.transform
