"""One tool call in a program."""

from __future__ import annotations

import ast

from kit.syntax import load, name_of, walk


class Site:
    def __init__(self, call: ast.Call, name: str, effect: str, args: list[ast.expr]) -> None:
        self.call = call
        self.name = name
        self.effect = effect
        self.args = args
        self.keywords = call.keywords
        self.values = [*args, *(keyword.value for keyword in call.keywords)]
        self.names = {name for value in self.values for name in map(name_of, walk(value)) if name}

    def request(self) -> ast.expr:
        """The expression `(name, args, kwargs)`."""
        keys: list[ast.expr | None] = [ast.Constant(keyword.arg) if keyword.arg else None for keyword in self.keywords]
        kwargs = ast.Dict(keys, [keyword.value for keyword in self.keywords])
        return ast.Tuple([ast.Constant(self.name), ast.List(self.args, ast.Load()), kwargs], ast.Load())

    def through(self, function: str, *leading: ast.expr) -> ast.Call:
        """The expression `function(*leading, name, *args, **kwargs)`."""
        return ast.Call(load(function), [*leading, ast.Constant(self.name), *self.args], self.keywords)

    def become(self, call: ast.Call) -> None:
        """Replaces the call in place, so that an error keeps its line."""
        self.call.func, self.call.args, self.call.keywords = call.func, call.args, call.keywords
