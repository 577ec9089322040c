"""Remembering snapshots for the whole run, and reads until the next write."""

from __future__ import annotations

import ast

from kit.route import Route, Router
from kit.runtime import Request
from kit.site import Site


class Cached(Route):
    def routed(self, sites: list[Site]) -> list[Site]:
        return sites if self.sees_every_write(sites) else [site for site in sites if site.effect == "snapshot"]

    def sees_every_write(self, sites: list[Site]) -> bool:
        """Each site mentions one root name. Any further mention may lead to a write that the cache is not told of."""
        roots = {"tool", "tools", *(name.partition(".")[0] for name in self.tools)}
        return len(sites) == sum(isinstance(node, ast.Name) and node.id in roots for node in self.nodes)


class Cache(Router):
    def __init__(self, host: dict[str, object], tools: dict[str, str]) -> None:
        super().__init__(host, tools)
        self.snapshots: dict[object, object] = {}
        self.reads: dict[object, object] = {}

    def read(self, request: Request) -> object:
        table, key = self.table(request), self.key(request)
        if key not in table:
            table[key] = self.send(request)
        return self.copy(table[key])

    def write(self, request: Request) -> object:
        try:
            return self.send(request)
        finally:
            self.invalidate(request)

    def table(self, request: Request) -> dict[object, object]:
        return self.snapshots if self.tools[request.name] == "snapshot" else self.reads

    def key(self, request: Request) -> object:
        return repr((request.name, request.args, request.kwargs))

    def copy(self, value: object) -> object:
        if isinstance(value, dict):
            return {key: self.copy(item) for key, item in value.items()}
        return [self.copy(item) for item in value] if isinstance(value, list) else value

    def invalidate(self, write: Request) -> None:
        self.reads.clear()
