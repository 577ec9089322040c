"""Trying a failed read again. Only the last attempt is claimed."""

from __future__ import annotations

from kit.route import Router
from kit.runtime import Request


class Retry(Router):
    def read(self, request: Request) -> object:
        handle, attempts = self.attempt(request), 1
        while self.should_retry(handle, attempts):
            handle, attempts = self.attempt(request), attempts + 1
        return self.deliver(handle)

    def attempt(self, request: Request) -> int:
        return self.submit(request.name, *request.args, **request.kwargs)

    def should_retry(self, handle: int, attempts: int) -> bool:
        succeeded, _ = self.peek(handle)
        return not succeeded and attempts < 2

    def deliver(self, handle: int) -> object:
        return self.materialize(handle)
