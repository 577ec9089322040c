"""Faulty: remembers a request by reference, so an argument changed in place still matches its old entry."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def read(self, request: Request) -> object:
        table, wanted = self.table(request), self.key(request)
        for earlier, value in table.items():
            if isinstance(earlier, Request) and earlier.is_plain() and self.key(earlier) == wanted:
                return self.copy(value)
        table[request] = self.send(request)
        return self.copy(table[request])


transform = Cached.transform
helpers = Faulty.helpers
