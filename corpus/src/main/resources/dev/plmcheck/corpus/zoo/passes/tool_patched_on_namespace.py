"""Faulty: trusts `tools.name` although the program assigns to it."""

from __future__ import annotations

from kit.prepare import Prepare


class Faulty(Prepare):
    def may_be_patched(self, namespace: str) -> bool:
        return False


transform = Faulty.transform
