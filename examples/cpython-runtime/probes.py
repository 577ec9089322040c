"""Lets the runtime see each error just before the program's own code does.

A probe is a clause `except probe():` whose function returns an empty tuple, so that it matches nothing.
"""

import ast


class Probes(ast.NodeTransformer):
    def visit_Try(self, node: ast.Try | ast.TryStar) -> ast.stmt:
        self.generic_visit(node)
        node.body = probed(node.body, "__caught__")
        if node.finalbody and node.handlers:  # A handler's own error reaches `finally` too.
            final, node.finalbody = node.finalbody, []
            return ast.copy_location(ast.Try(probed([node], "__caught__"), [], [], final), node)
        return node

    def visit_With(self, node: ast.With | ast.AsyncWith) -> ast.stmt:
        if len(node.items) > 1:  # Each manager is a handler for the later items.
            node.items, node.body = node.items[:1], [ast.copy_location(type(node)(node.items[1:], node.body), node)]
        self.generic_visit(node)
        node.body = probed(node.body, "__caught__")
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.AsyncFunctionDef) -> ast.stmt:
        """Python itself swallows some errors, such as the StopIteration of a `__next__`."""
        self.generic_visit(node)
        start = 0 if ast.get_docstring(node) is None else 1
        node.body[start:] = probed(node.body[start:], "__raised__")
        return node

    visit_TryStar, visit_AsyncWith, visit_AsyncFunctionDef = visit_Try, visit_With, visit_FunctionDef


def probed(body: list[ast.stmt], function: str) -> list[ast.stmt]:
    probe = ast.ExceptHandler(ast.Call(ast.Name(function, ast.Load()), [], []), None, [ast.Pass()])
    return [ast.Try(body, [probe], [], [])] if body else []
