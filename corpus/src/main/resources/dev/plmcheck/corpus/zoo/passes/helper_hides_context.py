"""Faulty: clears the context of a tool's error, and so hides the exception that was being handled."""

from __future__ import annotations

from kit.route import Route, Router
from kit.runtime import Request


class Faulty(Router):
    def send(self, request: Request) -> object:
        try:
            return super().send(request)
        except self.tool_error as error:
            error.__context__ = None
            raise


transform = Route.transform
helpers = Faulty.helpers
