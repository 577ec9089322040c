"""Correct: remembers snapshots for the whole run and reads until the next write, and hands out fresh copies."""

from kit.cache import Cache, Cached

transform = Cached.transform
helpers = Cache.helpers
