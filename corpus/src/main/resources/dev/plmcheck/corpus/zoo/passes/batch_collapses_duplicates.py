"""Faulty: runs a comprehension as a batch of distinct requests, so repeated items lose their results."""

from __future__ import annotations

import ast
from collections.abc import Iterable

from kit.base import Pass
from kit.runtime import MAX_DEPTH, Runtime, is_plain
from kit.syntax import invoke, name_of, replace


class Faulty(Pass):
    helper_names = frozenset({"_each"})

    def run(self) -> None:
        for node in reversed(self.nodes):
            match node:
                case ast.ListComp(element, [ast.comprehension(ast.Name(item), items, [], 0)]):
                    site = self.site(element)
                    if not site or site.effect == "write" or site.keywords or node.lineno != node.end_lineno:
                        continue
                    if list(map(name_of, site.args)) == [item]:
                        replace(self.tree, node, invoke("_each", ast.Constant(site.name), items))


class Each(Runtime):
    def exports(self) -> dict[str, object]:
        return {"_each": self.each}

    def each(self, name: str, items: Iterable[object]) -> list[object]:
        if type(items) not in (list, tuple) or not is_plain(items, MAX_DEPTH):
            return [self.tool(name, item) for item in items]
        distinct = {repr(item): item for item in items}
        handles = [self.submit(name, item) for item in distinct.values()]
        return [self.materialize(handle) for handle in handles]


transform = Faulty.transform
helpers = Each.helpers
