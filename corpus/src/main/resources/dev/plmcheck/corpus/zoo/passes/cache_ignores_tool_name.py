"""Faulty: keys its cache by the arguments alone, and serves another tool's result."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def key(self, request: Request) -> object:
        return repr((request.args, request.kwargs))


transform = Cached.transform
helpers = Faulty.helpers
