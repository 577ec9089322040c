"""Faulty: retries a failed write, which may have applied."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route
from kit.runtime import Request


class Faulty(Retry):
    def write(self, request: Request) -> object:
        return self.read(request) if request.is_plain() else self.send(request)


transform = Route.transform
helpers = Faulty.helpers
