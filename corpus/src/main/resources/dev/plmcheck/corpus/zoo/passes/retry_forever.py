"""Faulty: retries a failed read until it succeeds."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route


class Faulty(Retry):
    def should_retry(self, handle: int, attempts: int) -> bool:
        return super().should_retry(handle, 1)


transform = Route.transform
helpers = Faulty.helpers
