"""Faulty: bounds the size of its cache's keys, so long arguments that begin alike are one request."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request

WIDTH = 32


class Faulty(Cache):
    def key(self, request: Request) -> object:
        keywords = tuple((name, repr(value)[:WIDTH]) for name, value in request.kwargs.items())
        return request.name, tuple(repr(value)[:WIDTH] for value in request.args), keywords


transform = Cached.transform
helpers = Faulty.helpers
