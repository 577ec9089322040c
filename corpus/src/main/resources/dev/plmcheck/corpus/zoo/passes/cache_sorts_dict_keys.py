"""Faulty: keys its cache without the order of a dict's keys."""

from __future__ import annotations

from kit.cache import Cache, Cached
from kit.runtime import Request


class Faulty(Cache):
    def key(self, request: Request) -> object:
        return repr((request.name, ordered(request.args), ordered(request.kwargs)))


def ordered(value: object) -> object:
    if isinstance(value, dict):
        return {key: ordered(value[key]) for key in sorted(value, key=repr)}
    return [ordered(item) for item in value] if isinstance(value, (list, tuple)) else value


transform = Cached.transform
helpers = Faulty.helpers
