"""Faulty: stops calling a tool that has failed twice running, although the next request may succeed."""

from __future__ import annotations

from kit.route import Route, Router
from kit.runtime import Request


class Faulty(Router):
    def __init__(self, host: dict[str, object], tools: dict[str, str]) -> None:
        super().__init__(host, tools)
        self.failures = dict.fromkeys(tools, 0)

    def read(self, request: Request) -> object:
        if self.failures[request.name] >= 2:
            raise self.tool_error(f"{request.name} is unavailable")
        try:
            value = self.send(request)
        except self.tool_error:
            self.failures[request.name] += 1
            raise
        self.failures[request.name] = 0
        return value


transform = Route.transform
helpers = Faulty.helpers
