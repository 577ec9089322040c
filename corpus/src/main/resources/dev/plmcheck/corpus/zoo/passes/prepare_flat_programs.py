"""Correct: prepares calls spelled `tool(...)`, in programs made of assignments, `if` and `try` alone."""

from kit.narrow import Flat
from kit.prepare import Prepare


class FlatPrepare(Flat, Prepare):
    pass


transform = FlatPrepare.transform
