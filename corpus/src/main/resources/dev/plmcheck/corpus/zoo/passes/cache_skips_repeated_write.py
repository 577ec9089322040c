"""Faulty: skips a write that repeats the one before, as though all were idempotent."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    last_write: object = None
    last_value: object = None

    def write(self, request: Request) -> object:
        key = self.key(request) if request.is_plain() else None
        if key is None or key != self.last_write:
            self.last_write = None
            self.last_value, self.last_write = super().write(request), key
        return self.last_value


transform = Cached.transform
helpers = Faulty.helpers
