"""Faulty: names a handle after its line, so two calls on one line share a variable."""

from __future__ import annotations

from kit.prepare import Prepare
from kit.site import Site


class Faulty(Prepare):
    def handle_for(self, site: Site) -> str:
        name = f"_line{site.call.lineno}"
        return super().handle_for(site) if name in self.words else name


transform = Faulty.transform
