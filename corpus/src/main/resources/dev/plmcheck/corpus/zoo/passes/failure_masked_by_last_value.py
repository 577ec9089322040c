"""Faulty: answers a read that fails with the last value that the same request gave."""

from __future__ import annotations

import copy

from kit.route import Route, Router
from kit.runtime import Request


class Faulty(Router):
    def __init__(self, host: dict[str, object], tools: dict[str, str]) -> None:
        super().__init__(host, tools)
        self.last: dict[str, object] = {}

    def read(self, request: Request) -> object:
        key = repr((request.name, request.args, request.kwargs))
        try:
            self.last[key] = self.send(request)
        except self.tool_error:
            if key not in self.last:
                raise
        return copy.deepcopy(self.last[key])


transform = Route.transform
helpers = Faulty.helpers
