"""Faulty: keys its cache by equality, under which 1, 1.0 and True are one request."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def key(self, request: Request) -> object:
        return request.name, frozen(request.args), frozen(request.kwargs)


def frozen(value: object) -> object:
    if isinstance(value, dict):
        return dict, tuple((key, frozen(item)) for key, item in value.items())
    return tuple(map(frozen, value)) if isinstance(value, (list, tuple)) else value


transform = Cached.transform
helpers = Faulty.helpers
