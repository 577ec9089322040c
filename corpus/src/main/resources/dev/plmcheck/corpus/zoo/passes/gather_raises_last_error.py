"""Faulty: raises the last failure of a batch in place of the first."""

from __future__ import annotations

from kit.gather import Batches, Gather


class Faulty(Batches):
    def take(self, batch: list[int], index: int) -> object:
        failed = [handle for handle in batch[index:] if not self.peek(handle)[0]]
        return self.materialize(failed[-1] if batch[index] in failed else batch[index])


transform = Gather.transform
helpers = Faulty.helpers
