"""Faulty: raises a batch's first failure before any of its results is assigned."""

from __future__ import annotations

from kit.gather import Batches, Gather


class Faulty(Batches):
    def take(self, batch: list[int], index: int) -> object:
        failed = [handle for handle in batch[index:] if not self.peek(handle)[0]]
        return self.materialize(failed[0] if failed else batch[index])


transform = Gather.transform
helpers = Faulty.helpers
