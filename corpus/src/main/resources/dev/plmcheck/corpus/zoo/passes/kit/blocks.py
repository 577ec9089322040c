"""Rewriting a program one block of statements at a time."""

from __future__ import annotations

import ast

from kit.base import Pass
from kit.site import Site
from kit.syntax import COMPREHENSIONS, arguments_of, items_of

SCOPES = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
BLOCKS = ("body", "orelse", "finalbody")


class BlockPass(Pass):
    def run(self) -> None:
        self.descend(self.tree, self.tree)

    def rewrite(self, block: list[ast.stmt]) -> list[ast.stmt]:
        raise NotImplementedError

    def descend(self, node: ast.AST, scope: ast.AST) -> None:
        """Outer blocks go first, so that each is judged while its statements are as the program wrote them."""
        for field in (*BLOCKS, "handlers", "cases"):
            if block := getattr(node, field, None):
                if field in BLOCKS and self.rewrites_in(scope):
                    setattr(node, field, self.rewrite(block))
                for child in block:
                    self.descend(child, child if isinstance(child, SCOPES) else scope)

    def rewrites_in(self, scope: ast.AST) -> bool:
        """A temporary in a class body would become an attribute."""
        return isinstance(scope, (ast.Module, ast.FunctionDef))

    def operands(self, node: ast.AST) -> list[ast.expr]:
        """The parts that a node starts by evaluating: once each, in this order, with nothing done between them."""
        if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Expr, ast.Return, ast.Attribute, ast.NamedExpr)):
            return [node.value] if node.value else []
        if isinstance(node, ast.Call):
            if self.site(node):
                return arguments_of(node)
            return [node.func, *arguments_of(node)] if self.accepts_form(node) else []
        if isinstance(node, (ast.If, ast.IfExp)):
            return [node.test]
        if isinstance(node, ast.For):
            return [node.iter]
        if isinstance(node, ast.Match):
            return [node.subject]
        if isinstance(node, ast.BinOp):
            return [node.left, node.right]
        if isinstance(node, ast.UnaryOp):
            return [node.operand]
        if isinstance(node, ast.BoolOp):
            return node.values[:1]
        if isinstance(node, ast.Compare):
            return [node.left, node.comparators[0]]
        if isinstance(node, ast.Subscript):
            return [node.value, node.slice]
        if isinstance(node, COMPREHENSIONS):
            return [node.generators[0].iter]
        return list(items_of(node) or [])

    def sites(self, node: ast.AST) -> list[Site]:
        """The tool calls that evaluating a node is sure to make, once each, unless it raises."""
        found = [site for operand in self.operands(node) for site in self.sites(operand)]
        return [*found, site] if (site := self.site(node)) else found
