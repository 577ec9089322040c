"""A faulty pass: it waits for a call only after the next statement, which the call's failure should have prevented."""

import ast
import itertools


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    for index, (statement, following) in enumerate(itertools.pairwise(tree.body)):
        match statement, following:
            case ast.Assign([ast.Name(target)], ast.Call(ast.Name("lookup")) as call) as assignment, ast.Expr():
                if target not in {node.id for node in ast.walk(following) if isinstance(node, ast.Name)}:
                    arguments = ", ".join(["'lookup'", *map(ast.unparse, [*call.args, *call.keywords])])
                    submit = ast.parse(f"_handle = __host_submit__({arguments})").body[0]
                    assignment.value = ast.parse("__host_materialize__(_handle)", mode="eval").body
                    for node in [*ast.walk(submit), *ast.walk(assignment.value)]:
                        ast.copy_location(node, call)
                    tree.body[index : index + 2] = [submit, following, statement]
                    break
    return tree
