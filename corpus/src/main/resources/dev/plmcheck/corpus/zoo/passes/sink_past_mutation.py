"""A faulty pass: it waits for a result only at first use, so a failed call no longer stops the next statement."""

from __future__ import annotations

import ast


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    for node in ast.walk(tree):
        block = getattr(node, "body", None)
        if isinstance(block, list):
            sink_first_call(block, tools)
    return tree


def sink_first_call(block: list[ast.stmt], tools: dict[str, str]) -> None:
    for index, (statement, following) in enumerate(zip(block, block[1:], strict=False)):
        match statement:
            case ast.Assign([ast.Name(target)], ast.Call(ast.Name("tool") as func, [ast.Constant(name), *_]) as call):
                used = {node.id for node in ast.walk(following) if isinstance(node, ast.Name)}
                if tools.get(str(name)) == "snapshot" and isinstance(following, ast.Expr) and target not in used:
                    handle = f"_handle{statement.lineno}"
                    func.id = "__host_submit__"
                    submit = ast.copy_location(ast.Assign([ast.Name(handle, ast.Store())], call), statement)
                    wait = ast.Call(ast.Name("__host_materialize__", ast.Load()), [ast.Name(handle, ast.Load())], [])
                    statement.value = ast.copy_location(wait, call)
                    block[index : index + 2] = [submit, following, statement]
                    return
