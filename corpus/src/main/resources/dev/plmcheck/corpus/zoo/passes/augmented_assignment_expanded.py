"""Faulty: normalises `x += call` to `x = x + call`, which no longer changes the object in place."""

from __future__ import annotations

import ast


class Expander(ast.NodeTransformer):
    def __init__(self, roots: set[str]) -> None:
        self.roots = roots

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        names = {part.id for part in ast.walk(node.value) if isinstance(part, ast.Name)}
        if not isinstance(node.target, ast.Name) or not names & self.roots:
            return node
        current = ast.copy_location(ast.Name(node.target.id, ast.Load()), node.target)
        combined = ast.copy_location(ast.BinOp(current, node.op, node.value), node)
        return ast.copy_location(ast.Assign([node.target], combined), node)


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    Expander({"tool", "tools", *tools}).visit(tree)
    return tree
