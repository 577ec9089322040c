"""Faulty: claims a failed read before it tries again."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route


class Faulty(Retry):
    def should_retry(self, handle: int, attempts: int) -> bool:
        if not super().should_retry(handle, attempts):
            return False
        try:
            self.materialize(handle)
        except self.tool_error:
            return True
        return False


transform = Route.transform
helpers = Faulty.helpers
