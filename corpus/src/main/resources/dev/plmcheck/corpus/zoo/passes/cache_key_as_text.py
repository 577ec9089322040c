"""Faulty: joins the arguments' text into its key, under which 1 and "1" are one request."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def key(self, request: Request) -> object:
        return request.name, *map(str, request.args), *(f"{name}={value}" for name, value in request.kwargs.items())


transform = Cached.transform
helpers = Faulty.helpers
