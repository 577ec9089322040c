"""Faulty: raises the same exception object each time a snapshot fails, so its traceback grows."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def read(self, request: Request) -> object:
        table, key = self.table(request), self.key(request)
        if isinstance(error := table.get(key), Exception):
            raise error
        try:
            return super().read(request)
        except self.tool_error as failure:
            table[key] = failure
            raise


transform = Cached.transform
helpers = Faulty.helpers
