"""Faulty: raises a new error when it gives up, with the tool's as its cause."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route


class Faulty(Retry):
    def deliver(self, handle: int) -> object:
        try:
            return super().deliver(handle)
        except self.tool_error as error:
            raise self.tool_error(*error.args) from error


transform = Route.transform
helpers = Faulty.helpers
