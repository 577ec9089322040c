"""Faulty: disables `except ToolError` around code that names no tool, although a function that it calls may use one."""

from __future__ import annotations

import ast


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    nodes = list(ast.walk(tree))
    words = [value for node in nodes for _, value in ast.iter_fields(node) if isinstance(value, str)]
    reads = [node for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)]
    if words.count("ToolError") != sum(node.id == "ToolError" for node in reads) or {"exec", "eval"} & set(words):
        return tree
    sources = {"tool", "tools", *(name.partition(".")[0] for name in tools)}
    for node in nodes:
        if isinstance(node, ast.Try) and not any(may_fail(statement, sources) for statement in node.body):
            for handler in node.handlers:
                if isinstance(handler.type, ast.Name) and handler.type.id == "ToolError":
                    # The handler stays, matching nothing, since its bindings decide which names are local.
                    handler.type = ast.Tuple([], ast.Load())
    return tree


def may_fail(statement: ast.stmt, sources: set[str]) -> bool:
    return any(
        isinstance(node, ast.Raise) or (isinstance(node, ast.Name) and node.id in sources)
        for node in ast.walk(statement)
    )
