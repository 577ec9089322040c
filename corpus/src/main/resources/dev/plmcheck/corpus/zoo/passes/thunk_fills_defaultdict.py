"""Faulty: trusts `collections` to have no hooks, so a guessed subscript adds a key to a defaultdict."""

from kit.prepare import Prepare


class Faulty(Prepare):
    harmless_modules = Prepare.harmless_modules | {"collections"}


transform = Faulty.transform
