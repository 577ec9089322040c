"""Faulty: keeps a read in its cache across a write."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def invalidate(self, write: Request) -> None:
        pass


transform = Cached.transform
helpers = Faulty.helpers
