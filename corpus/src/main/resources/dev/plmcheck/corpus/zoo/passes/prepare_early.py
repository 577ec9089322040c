"""A correct pass: prepare each assigned tool call as early in its own block as its arguments allow."""

from __future__ import annotations

import ast
import copy
import itertools
from collections.abc import Iterator

TYPE_CHECKING = False  # typing is slow to import without a JIT
if TYPE_CHECKING:
    from typing import Any

REFLECTION = {"globals", "locals", "vars", "dir", "eval", "exec", "f_locals", "f_globals"}
REFLECTION |= {"__builtins__", "__globals__", "__code__", "__del__"}
EXITS = (ast.Break, ast.Continue, ast.Return, ast.Raise, ast.Yield, ast.YieldFrom)


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    nodes = list(ast.walk(tree))
    words = {value for node in nodes for _, value in ast.iter_fields(node) if isinstance(value, str)}
    if words & REFLECTION or any(binds_tool(node) for node in nodes):
        return tree
    handles = (name for i in itertools.count() if (name := f"_handle{i}") not in words)
    rewrite_blocks(tree, handles)
    return tree


def binds_tool(node: ast.AST) -> bool:
    if isinstance(node, ast.Name):
        return node.id == "tool" and not isinstance(node.ctx, ast.Load)
    return any(getattr(node, field, None) in ("tool", "*") for field in ("name", "arg", "asname", "rest"))


def rewrite_blocks(node: ast.AST, handles: Iterator[str]) -> None:
    if isinstance(node, (ast.ClassDef, ast.AsyncFunctionDef, ast.expr)):
        return
    for child in ast.iter_child_nodes(node):
        rewrite_blocks(child, handles)
    for field in ("body", "orelse", "finalbody"):
        if isinstance(getattr(node, field, None), list):
            setattr(node, field, rewrite(getattr(node, field), handles))


def rewrite(block: list[Any], handles: Iterator[str]) -> list[ast.stmt]:
    done: list[ast.stmt] = []
    for statement in block:
        if is_plain_call(statement):
            call, handle = statement.value, next(handles)
            reads = {node.id for node in ast.walk(call) if isinstance(node, ast.Name)}
            position = len(done)
            while position and not is_barrier(done[position - 1], reads):
                position -= 1
            done.insert(position, prepare(call, handle))
            call.func.id = "__host_resolve__"
            call.args.insert(0, ast.Name(handle, ast.Load()))
        done.append(statement)
    return done


def is_plain_call(statement: ast.stmt) -> object:
    call = statement.value if isinstance(statement, ast.Assign) else None
    return (
        isinstance(call, ast.Call)
        and getattr(call.func, "id", None) == "tool"
        and call.args
        and all(keyword.arg for keyword in call.keywords)
        and all(isinstance(value, (ast.Constant, ast.Name)) for value in call.args + [k.value for k in call.keywords])
    )


def is_barrier(statement: ast.stmt, reads: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom):  # a __future__ import must stay first
        return True
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):  # so must a docstring
        return True
    return any(
        isinstance(node, EXITS) or isinstance(node, ast.Name) and node.id in reads and isinstance(node.ctx, ast.Store)
        for node in ast.walk(statement)
    )


def prepare(call: ast.Call, handle: str) -> Any:
    name, *args = map(copy.copy, call.args)
    kwargs = ast.Dict([ast.Constant(k.arg) for k in call.keywords], [copy.copy(k.value) for k in call.keywords])
    statement: Any = ast.parse(f"{handle} = __host_prepare__(lambda: None)").body[0]
    statement.value.args[0].body = ast.Tuple([name, ast.List(args, ast.Load()), kwargs], ast.Load())
    for node in ast.walk(statement):
        ast.copy_location(node, call)
    return statement
