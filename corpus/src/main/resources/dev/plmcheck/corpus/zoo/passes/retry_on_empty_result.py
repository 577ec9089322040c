"""Faulty: takes an empty result for a failure, and abandons a call that succeeded."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route


class Faulty(Retry):
    def should_retry(self, handle: int, attempts: int) -> bool:
        _, value = self.peek(handle)
        return not value and attempts < 2


transform = Route.transform
helpers = Faulty.helpers
