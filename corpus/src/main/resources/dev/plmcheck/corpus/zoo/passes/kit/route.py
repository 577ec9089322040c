"""Sending tool calls, wherever they stand, through one helper."""

from __future__ import annotations

from kit.base import Pass
from kit.runtime import Request, Runtime
from kit.site import Site

HELPER = "_call"


class Route(Pass):
    helper_names = frozenset({HELPER})

    def run(self) -> None:
        for site in self.routed([site for call in self.calls if (site := self.site(call))]):
            self.route(site)

    def routed(self, sites: list[Site]) -> list[Site]:
        return sites

    def route(self, site: Site) -> None:
        site.become(site.through(HELPER))


class Router(Runtime):
    def exports(self) -> dict[str, object]:
        return {HELPER: self.call}

    def call(self, name: str, /, *args: object, **kwargs: object) -> object:
        request = Request(name, args, kwargs)
        if self.tools[name] == "write":
            return self.write(request)
        return self.read(request) if request.is_plain() else self.send(request)

    def read(self, request: Request) -> object:
        return self.send(request)

    def write(self, request: Request) -> object:
        return self.send(request)

    def send(self, request: Request) -> object:
        return self.tool(request.name, *request.args, **request.kwargs)
