"""What every pass decides: which programs it admits, which calls are tool calls, and which names are free."""

from __future__ import annotations

import ast
import itertools

from kit.site import Site
from kit.syntax import bound_by, dotted, unpacks, walk


class Pass:
    spellings: tuple[str, ...] = ("tool", "tools", "bare")
    helper_names: frozenset[str] = frozenset()
    reflection = frozenset(
        {"globals", "locals", "vars", "dir", "eval", "exec", "f_locals", "f_globals", "modules", "__import__"}
        | {"__builtins__", "__globals__", "__code__", "__closure__", "__annotations__", "__del__"}
    )
    reflective_modules = frozenset({"__main__", "builtins", "gc", "importlib", "inspect", "weakref"})

    def __init__(self, tree: ast.Module, tools: dict[str, str]) -> None:
        self.tree = tree
        self.tools = tools
        self.nodes = walk(tree)
        self.calls = [node for node in self.nodes if isinstance(node, ast.Call)]
        self.words = {word for node in self.nodes for word in words_of(node)}
        self.modules = {module.partition(".")[0] for node in self.nodes for module in imported_by(node)}
        self.shadowed = {self.shadows(node) for node in self.nodes}
        namespaces = {"tools", *(name.partition(".")[0] for name in tools if "." in name)}
        self.patched = {namespace for namespace in namespaces & self.words if self.may_be_patched(namespace)}
        self.counter = itertools.count()

    @classmethod
    def transform(cls, tree: ast.Module, tools: dict[str, str]) -> ast.Module:
        rewriter = cls(tree, tools)
        if rewriter.admits():
            rewriter.run()
        return tree

    def run(self) -> None:
        raise NotImplementedError

    def admits(self) -> bool:
        return not (
            self.words & (self.reflection | self.helper_names)
            or self.modules & self.reflective_modules
            or "*" in self.shadowed
        )

    def shadows(self, node: ast.AST) -> str | None:
        """A name bound in any scope is distrusted in all of them."""
        return bound_by(node)

    def may_be_patched(self, namespace: str) -> bool:
        """Whether the program uses a namespace of tools for anything but calling them."""
        uses = sum(isinstance(node, ast.Name) and node.id == namespace for node in self.nodes)
        paths = [dotted(call.func) for call in self.calls]
        return uses > sum(p.startswith(f"{namespace}.") and p.removeprefix("tools.") in self.tools for p in paths)

    def accepts_form(self, call: ast.Call) -> bool:
        """A failed unpacking names its callee, and a method call reports the line of the method's name."""
        return not unpacks(call) and call.func.end_lineno == call.lineno

    def site(self, node: ast.AST) -> Site | None:
        if not isinstance(node, ast.Call):
            return None
        path = dotted(node.func)
        root, _, rest = path.partition(".")
        spelling, name, args = "bare", path, node.args
        if path == "tool" and args and isinstance(args[0], ast.Constant):
            spelling, name, args = "tool", str(args[0].value), args[1:]
        elif root == "tools":
            spelling, name = "tools", rest
        if name not in self.tools or spelling not in self.spellings or not self.accepts_form(node):
            return None
        if root in self.shadowed or root in self.patched:
            return None
        return Site(node, name, self.tools[name], args)

    def fresh(self, stem: str) -> str:
        return next(name for number in self.counter if (name := f"{stem}{number}") not in self.words)


def words_of(node: ast.AST) -> list[str]:
    """Identifiers, and strings too, since getattr turns one into the other."""
    if isinstance(node, (ast.Global, ast.Nonlocal)):
        return node.names
    return [value for field in node._fields if isinstance(value := getattr(node, field, None), str)]


def imported_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    return [node.module or ""] if isinstance(node, ast.ImportFrom) else []
