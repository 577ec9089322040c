"""Faulty: copies a `finally` onto the normal and the failing path, and forgets `return`, `break` and `continue`."""

from __future__ import annotations

import ast
import copy


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    roots = {"tool", "tools", *tools}
    for node in reversed(list(ast.walk(tree))):
        if isinstance(node, ast.Try) and node.finalbody and can_copy(node.finalbody):
            names = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            if names & roots:
                lower(node)
    return tree


def can_copy(block: list[ast.stmt]) -> bool:
    return not any(isinstance(node, (ast.Global, ast.Nonlocal)) for statement in block for node in ast.walk(statement))


def lower(node: ast.Try) -> None:
    if node.handlers:
        node.body = [ast.copy_location(ast.Try(node.body, node.handlers, node.orelse, []), node)]
    cleanup = node.finalbody
    node.handlers = [ast.ExceptHandler(None, None, [*copy.deepcopy(cleanup), ast.Raise(None, None)])]
    node.orelse, node.finalbody = cleanup, []
