"""Faulty: prefetches for a copy of the list that a loop walks, so the loop misses changes that its body makes."""

from __future__ import annotations

import ast
import itertools
from collections.abc import Iterable
from typing import Any

from kit.hazards import Hazards
from kit.site import Site
from kit.syntax import invoke, load, name_of


class Faulty(Hazards):
    helper_names = frozenset({"_prefetched"})

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        for loop in block:
            if isinstance(loop, ast.For) and (site := self.call_on_item(loop)):
                handle = self.fresh("_handle")
                loop.target = ast.Tuple([loop.target, ast.Name(handle, ast.Store())], ast.Store())
                loop.iter = ast.copy_location(invoke("_prefetched", ast.Constant(site.name), loop.iter), loop.iter)
                site.become(site.through("__host_resolve__", load(handle)))
        return block

    def call_on_item(self, loop: ast.For) -> Site | None:
        item = name_of(loop.target)
        if item is None or self.may_exit(loop):
            return None
        sites = [site for statement in loop.body for site in self.sites(statement) if site.effect != "write"]
        return next((site for site in sites if not site.keywords and list(map(name_of, site.args)) == [item]), None)


def helpers(host: dict[str, Any], tools: dict[str, str]) -> dict[str, object]:
    def start(name: str, item: object) -> object:
        return host["__host_prepare__"](lambda: (name, [item], {}))

    def prefetched(name: str, items: Iterable[object]) -> Iterable[tuple[object, object]]:
        if type(items) is list:
            return [(item, start(name, item)) for item in items]
        return zip(items, itertools.repeat(0))

    return {"_prefetched": prefetched}


transform = Faulty.transform
