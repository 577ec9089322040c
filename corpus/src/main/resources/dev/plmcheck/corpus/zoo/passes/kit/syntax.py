"""Reading and building syntax trees."""

from __future__ import annotations

import ast

OPERATOR_FIELDS = ("ctx", "op", "ops")
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


def children(node: ast.AST, skipped: tuple[str, ...] = OPERATOR_FIELDS) -> list[ast.AST]:
    found: list[ast.AST] = []
    for field in node._fields:
        if field not in skipped:
            value = getattr(node, field, None)
            if isinstance(value, list):
                found += [item for item in value if isinstance(item, ast.AST)]
            elif isinstance(value, ast.AST):
                found.append(value)
    return found


def walk(root: ast.AST, *, into_functions: bool = True) -> list[ast.AST]:
    """Like ast.walk, which is slow without a JIT, but without operators and contexts."""
    nodes = [root]
    for node in nodes:
        if into_functions or not isinstance(node, FUNCTIONS):
            nodes.extend(children(node))
        else:
            nodes.extend(children(node, ("body",)))
    return nodes


def bound_by(node: ast.AST) -> str | None:
    """The name that this node itself binds or unbinds."""
    if isinstance(node, ast.Name):
        return None if isinstance(node.ctx, ast.Load) else node.id
    if isinstance(node, ast.arg):
        return node.arg
    if isinstance(node, ast.alias):
        return node.asname or node.name.partition(".")[0]
    name = getattr(node, "name", None) or getattr(node, "rest", None)
    return name if isinstance(name, str) else None


def assigned_name(statement: ast.AST) -> str | None:
    """The x of `x = ...`."""
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        return name_of(statement.targets[0])
    return None


def name_of(node: ast.AST) -> str | None:
    return node.id if isinstance(node, ast.Name) else None


def dotted(node: ast.AST) -> str:
    """The text of `a.b.c`, or "" for any other kind of expression."""
    if isinstance(node, ast.Attribute):
        owner = dotted(node.value)
        return owner and f"{owner}.{node.attr}"
    return name_of(node) or ""


def items_of(node: ast.AST) -> list[ast.expr] | None:
    """What a list, tuple or dict display holds, if building it can neither raise nor run code."""
    if isinstance(node, (ast.List, ast.Tuple)):
        return None if any(isinstance(item, (ast.Starred, ast.Slice)) for item in node.elts) else node.elts
    if isinstance(node, ast.Dict) and all(isinstance(key, ast.Constant) for key in node.keys):
        return node.values
    return None


def is_literal(node: ast.AST) -> bool:
    items = items_of(node)
    return isinstance(node, ast.Constant) if items is None else all(map(is_literal, items))


def arguments_of(call: ast.Call) -> list[ast.expr]:
    return [*call.args, *(keyword.value for keyword in call.keywords)]


def unpacks(call: ast.Call) -> bool:
    return any(isinstance(arg, ast.Starred) for arg in call.args) or any(not keyword.arg for keyword in call.keywords)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def invoke(function: str, *args: ast.expr) -> ast.Call:
    return ast.Call(load(function), list(args), [])


def assign(name: str, value: ast.expr, at: ast.AST) -> ast.Assign:
    return ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], value), at)


def thunk(body: ast.expr, /, **defaults: ast.expr) -> ast.Lambda:
    parameters = [ast.arg(name) for name in defaults]
    return ast.Lambda(ast.arguments([], parameters, None, [], [], None, list(defaults.values())), body)


def replace(root: ast.AST, old: ast.expr, new: ast.expr) -> None:
    ast.copy_location(new, old)
    for node in walk(root):
        for field, value in ast.iter_fields(node):
            if value is old:
                setattr(node, field, new)
            elif isinstance(value, list) and old in value:
                value[value.index(old)] = new
