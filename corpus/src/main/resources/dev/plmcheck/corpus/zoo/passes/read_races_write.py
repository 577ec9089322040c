"""Faulty: leaves a write in flight while the next read starts."""

from __future__ import annotations

import ast

from kit.sink import Sink
from kit.site import Site


class Faulty(Sink):
    def may_defer(self, site: Site, statement: ast.stmt) -> bool:
        return True


transform = Faulty.transform
