"""Faulty: expands `a < call < b` to two comparisons, and so makes the call in the middle twice."""

from __future__ import annotations

import ast
import copy


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    def is_tool_call(node: ast.expr) -> bool:
        return isinstance(node, ast.Call) and ast.unparse(node.func).removeprefix("tools.") in {"tool", *tools}

    class Chains(ast.NodeTransformer):
        def visit_Compare(self, node: ast.Compare) -> ast.expr:
            self.generic_visit(node)
            if len(node.ops) != 2 or not is_tool_call(node.comparators[0]):
                return node
            middle, right = node.comparators
            lower = ast.Compare(node.left, node.ops[:1], [middle])
            upper = ast.Compare(copy.deepcopy(middle), node.ops[1:], [right])
            return ast.copy_location(ast.BoolOp(ast.And(), [lower, upper]), node)

    Chains().visit(tree)
    return tree
