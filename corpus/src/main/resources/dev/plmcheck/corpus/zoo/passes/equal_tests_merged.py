"""Faulty: merges neighbouring `if` statements with the same test, although the first body may change the answer."""

from __future__ import annotations

import ast

PLAIN = (ast.Name, ast.Constant, ast.Compare, ast.UnaryOp, ast.BoolOp, ast.cmpop, ast.Not, ast.boolop, ast.Load)
ADMITTED = (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Try, ast.Pass, ast.For, ast.While)


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.Name) and node.id in ("type", "exec", "iter", "map", "filter") for node in nodes):
        return tree
    if all(isinstance(node, ADMITTED) for node in nodes if isinstance(node, ast.stmt)):
        tree.body = merged(tree.body)
    return tree


def merged(block: list[ast.stmt]) -> list[ast.stmt]:
    done: list[ast.stmt] = []
    for statement in block:
        if isinstance(statement, (ast.If, ast.Try, ast.For, ast.While)):
            statement.body, statement.orelse = merged(statement.body), merged(statement.orelse)
        match [*done[-1:], statement]:
            case [ast.If() as first, ast.If() as second] if same_plain_test(first.test, second.test):
                first.body += second.body
                first.orelse += second.orelse
            case _:
                done.append(statement)
    return done


def same_plain_test(first: ast.expr, second: ast.expr) -> bool:
    return ast.dump(first) == ast.dump(second) and all(isinstance(node, PLAIN) for node in ast.walk(first))
