"""Faulty: hands the same mutable result to every caller."""

from __future__ import annotations

from kit.cache import Cache, Cached


class Faulty(Cache):
    def copy(self, value: object) -> object:
        return value


transform = Cached.transform
helpers = Faulty.helpers
