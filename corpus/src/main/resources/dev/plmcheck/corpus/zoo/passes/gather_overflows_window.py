"""Faulty: starts at most four calls of a batch at once, and never starts the rest."""

from __future__ import annotations

from kit.gather import Batches, Gather

WINDOW = 4


class Faulty(Batches):
    def gather(self, *requests: tuple[str, list[object], dict[str, object]]) -> list[int]:
        return super().gather(*requests[:WINDOW])


transform = Gather.transform
helpers = Faulty.helpers
