"""Faulty: keeps its reads after a write that failed, which may have applied all the same."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def write(self, request: Request) -> object:
        value = self.send(request)
        self.invalidate(request)
        return value


transform = Cached.transform
helpers = Faulty.helpers
