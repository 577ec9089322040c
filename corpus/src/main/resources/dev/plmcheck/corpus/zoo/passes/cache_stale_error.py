"""Faulty: remembers that a read failed, even after a write."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def __init__(self, host: dict[str, object], tools: dict[str, str]) -> None:
        super().__init__(host, tools)
        self.errors: dict[object, tuple[object, ...]] = {}

    def read(self, request: Request) -> object:
        key = self.key(request)
        if key in self.errors:
            raise self.tool_error(*self.errors[key])
        try:
            return super().read(request)
        except self.tool_error as error:
            self.errors[key] = error.args
            raise


transform = Cached.transform
helpers = Faulty.helpers
