"""Faulty: leaves out the keyword arguments whose value is None."""

from __future__ import annotations

from kit.route import Route, Router
from kit.runtime import Request


class Faulty(Router):
    def send(self, request: Request) -> object:
        request.kwargs = {name: value for name, value in request.kwargs.items() if value is not None}
        return super().send(request)


transform = Route.transform
helpers = Faulty.helpers
