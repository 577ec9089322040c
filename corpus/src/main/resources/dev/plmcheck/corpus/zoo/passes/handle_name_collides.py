"""Faulty: names its handles without looking at the program's own names."""

from __future__ import annotations

from kit.narrow import Narrow
from kit.prepare import Prepare
from kit.site import Site


class Faulty(Narrow, Prepare):
    def handle_for(self, site: Site) -> str:
        return f"_h{next(self.counter)}"


transform = Faulty.transform
