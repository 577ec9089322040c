"""Faulty: starts a batch grouped by tool, and hands out the results in that order."""

from __future__ import annotations

from kit.gather import Batches, Gather


class Faulty(Batches):
    def gather(self, *requests: tuple[str, list[object], dict[str, object]]) -> list[int]:
        return super().gather(*sorted(requests, key=lambda request: request[0]))


transform = Gather.transform
helpers = Faulty.helpers
