"""Faulty: calls its helper by a name that the program may have bound."""

from kit.cache import Cache, Cached


class Faulty(Cached):
    helper_names: frozenset[str] = frozenset()


transform = Faulty.transform
helpers = Cache.helpers
