"""Faulty: copies only the outer layer of a cached result."""

from __future__ import annotations

from kit.cache import Cache, Cached


class Faulty(Cache):
    def copy(self, value: object) -> object:
        return value.copy() if isinstance(value, (list, dict)) else value


transform = Cached.transform
helpers = Faulty.helpers
