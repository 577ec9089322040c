"""Faulty: drops a write when the next statement writes to the same key, although every write is observable."""

from __future__ import annotations

import ast


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    nodes = list(ast.walk(tree))
    mentions = [value for node in nodes for _, value in ast.iter_fields(node) if isinstance(value, str)]
    callees = [node.func.id for node in nodes if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)]
    if {"exec", "eval", "globals", "vars", "locals", "*"} & set(mentions):
        return tree
    writes = {name for name in tools if tools[name] == "write" and mentions.count(name) == callees.count(name)}
    for node in nodes:
        body = getattr(node, "body", None)
        if isinstance(body, list):
            slots = [slot(statement, writes) for statement in body]
            body[:] = [
                old
                for old, here, after in zip(body, slots, [*slots[1:], None], strict=True)
                if not here or here != after
            ]
    return tree


def slot(statement: ast.stmt, writes: set[str]) -> tuple[str, str] | None:
    """The tool and key of a statement that only stores a value."""
    match statement:
        case ast.Expr(ast.Call(ast.Name(name), [ast.Constant(str(key)), ast.Constant() | ast.Name()], [])) if (
            name in writes
        ):
            return name, key
    return None
