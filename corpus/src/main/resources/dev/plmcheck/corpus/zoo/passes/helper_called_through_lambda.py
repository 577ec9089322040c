"""Faulty: makes each call inside a lambda, which adds a frame to its traceback."""

from __future__ import annotations

import ast

from kit.route import HELPER, Route, Router
from kit.site import Site
from kit.syntax import is_literal, thunk


class Faulty(Route):
    def routed(self, sites: list[Site]) -> list[Site]:
        return [site for site in sites if all(map(is_literal, site.values))]

    def route(self, site: Site) -> None:
        site.become(ast.Call(thunk(site.through(HELPER)), [], []))


transform = Faulty.transform
helpers = Router.helpers
