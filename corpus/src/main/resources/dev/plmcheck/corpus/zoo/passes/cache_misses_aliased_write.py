"""Faulty: caches reads although a write can be made through an alias."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.site import Site


class Faulty(Cached):
    def sees_every_write(self, sites: list[Site]) -> bool:
        return True


transform = Faulty.transform
helpers = Cache.helpers
