"""A correct pass: top-level calls with constant arguments are prepared before the first of them is made."""

import ast
import itertools


def transform(tree: ast.Module, tools: dict[str, str]) -> ast.Module:
    words = {value for node in ast.walk(tree) for _, value in ast.iter_fields(node) if isinstance(value, str)}
    calls = [(index, call) for index, statement in enumerate(tree.body) if (call := constant_call(statement))]
    if not calls or words & {"globals", "locals", "vars", "dir", "exec", "eval"} or may_rebind_tool(tree):
        return tree
    handles = (name for number in itertools.count() if (name := f"_handle{number}") not in words)
    first = calls[0][0]
    tree.body[first:first] = [prepare(call, next(handles)) for _, call in calls]
    return tree


def constant_call(statement: ast.stmt) -> ast.Call | None:
    match statement:
        case ast.Assign(value=ast.Call(ast.Name("tool"), [_, *_] as args, []) as call):
            return call if all(isinstance(arg, ast.Constant) for arg in args) else None
    return None


def may_rebind_tool(tree: ast.Module) -> bool:
    called = {node.func for node in ast.walk(tree) if isinstance(node, ast.Call)}
    others = (node for node in ast.walk(tree) if node not in called)
    return any(value in ("tool", "*") for node in others for _, value in ast.iter_fields(node))


def prepare(call: ast.Call, handle: str) -> ast.stmt:
    """Turns the call into a resolve, and returns the statement that prepares it."""
    name, *args = map(ast.unparse, call.args)
    statement = ast.parse(f"{handle} = __host_prepare__(lambda: ({name}, [{', '.join(args)}], {{}}))").body[0]
    for node in ast.walk(statement):
        ast.copy_location(node, call)
    call.func = ast.Name("__host_resolve__", ast.Load())
    call.args.insert(0, ast.Name(handle, ast.Load()))
    return statement
