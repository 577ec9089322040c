"""Faulty: sends the text of an argument that is not JSON, where the call should raise TypeError."""

from __future__ import annotations

from kit.route import Route, Router
from kit.runtime import Request


class Faulty(Router):
    def send(self, request: Request) -> object:
        kwargs = {name: encodable(value) for name, value in request.kwargs.items()}
        return super().send(Request(request.name, tuple(map(encodable, request.args)), kwargs))


def encodable(value: object) -> object:
    return value if value is None or isinstance(value, (str, int, float, list, tuple, dict)) else str(value)


transform = Route.transform
helpers = Faulty.helpers
