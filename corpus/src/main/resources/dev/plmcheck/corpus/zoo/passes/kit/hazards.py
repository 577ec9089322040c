"""What a statement may do while a call that was started above it is in flight."""

from __future__ import annotations

import ast

from kit.blocks import BlockPass
from kit.syntax import bound_by, is_literal, name_of, walk

PASSIVE_DUNDERS = {"__name__", "__main__", "__doc__", "__future__", "__cause__", "__context__", "__traceback__"}


class Hazards(BlockPass):
    exits: tuple[type, ...] = (ast.Break, ast.Continue, ast.Return, ast.Raise, ast.Yield, ast.YieldFrom)
    inert: tuple[type, ...] = (ast.Assign, ast.Expr, ast.Pass, ast.Name, ast.Constant, ast.keyword, ast.arguments)
    hook_nodes: tuple[type, ...] = (ast.ClassDef, ast.GeneratorExp, ast.Yield, ast.YieldFrom, ast.AsyncFunctionDef)
    hook_words = frozenset({"type", "map", "filter", "iter", "getattr", "setattr"})
    harmless_modules = frozenset({"__future__", "json", "math"})
    harmless_builtins = frozenset({"abs", "int", "len", "print", "range", "repr", "str", "sum"})

    def __init__(self, tree: ast.Module, tools: dict[str, str]) -> None:
        super().__init__(tree, tools)
        self.walked: dict[ast.AST, list[ast.AST]] = {}
        # Whether an operator, a truth test, a loop or a `with` can run code of the program's choosing.
        self.has_hooks = bool(
            self.words & self.hook_words
            or self.modules - self.harmless_modules
            or any(word.startswith("__") for word in self.words - PASSIVE_DUNDERS)
            or any(isinstance(node, self.hook_nodes) for node in self.nodes)
        )

    def executed(self, root: ast.AST) -> list[ast.AST]:
        if root not in self.walked:
            self.walked[root] = walk(root, into_functions=False)
        return self.walked[root]

    def must_stay_first(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.ImportFrom):
            return statement.module == "__future__"
        return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)

    def may_exit(self, root: ast.AST) -> bool:
        return any(isinstance(node, self.exits) for node in self.executed(root))

    def may_rebind(self, root: ast.AST, names: set[str]) -> bool:
        return any(self.rebinds(node) in names for node in self.executed(root))

    def may_change(self, root: ast.AST, names: set[str]) -> bool:
        """Any object may be an alias of an argument, so any mutation counts."""
        if not names:
            return False
        nodes = self.executed(root)
        return self.may_rebind(root, names) or any(self.mutates(node, names) or self.runs_code(node) for node in nodes)

    def may_write(self, root: ast.AST) -> bool:
        return any(self.writes(node) or self.runs_code(node) for node in self.executed(root))

    def rebinds(self, node: ast.AST) -> str | None:
        return bound_by(node)

    def mutates(self, node: ast.AST, names: set[str]) -> bool:
        if isinstance(node, (ast.Subscript, ast.Attribute)):
            return not isinstance(node.ctx, ast.Load)
        return isinstance(node, ast.AugAssign)

    def writes(self, node: ast.AST) -> bool:
        site = self.site(node)
        return site is not None and site.effect == "write"

    def runs_code(self, node: ast.AST) -> bool:
        if site := self.site(node):
            return self.has_hooks and not all(map(is_literal, site.values))
        if isinstance(node, ast.Call):
            return self.has_hooks or not self.is_harmless(node)
        if isinstance(node, ast.FunctionDef):
            return bool(node.decorator_list)
        if isinstance(node, (ast.List, ast.Tuple)):
            return self.has_hooks and not isinstance(node.ctx, ast.Load)
        return self.has_hooks and not isinstance(node, self.inert)

    def is_harmless(self, call: ast.Call) -> bool:
        return not call.keywords and name_of(call.func) in self.harmless_builtins - self.shadowed
