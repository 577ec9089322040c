"""The guest interface and a plain oracle for it, on CPython."""

import ast
import builtins as python_builtins
import functools
import json
import os
import runpy
import sys
import types
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

EFFECTS = {"lookup": "snapshot", "echo": "snapshot", "get": "read", "put": "write", "incr": "write"}
PRICES = {"book": 21, "shipping": 5, "choose": "pen", "pen": 3}
FILENAME = "<program>"

PassFile = dict[str, Any]  # the globals of a pass file: transform, and maybe helpers
Response = tuple[bool, str]


class ToolError(RuntimeError):
    pass


@dataclass(frozen=True)
class World:
    inputs: dict[str, Any] = field(default_factory=dict)
    failing: frozenset[str] = frozenset()
    late: bool = False  # an early call takes effect when claimed, not when started


class Host:
    def __init__(self, world: World) -> None:
        self.world = world
        self.store: dict[str, Any] = {}
        self.effects: list[str] = []
        self.requests: list[str] = []
        self.pending: dict[int, tuple[str, Response | None, int]] = {}
        self.handles = self.writes = self.bad_handles = 0

    def execute(self, request: str) -> Response:
        name, args, kwargs = json.loads(request)
        self.requests.append(request)
        if EFFECTS.get(name) == "write":
            self.writes += 1
            self.effects.append(request)
        if request in self.world.failing:
            return False, f"{name} failed"
        try:
            return True, json.dumps(getattr(self, f"tool_{name}")(*args, **kwargs))
        except (AttributeError, KeyError, TypeError):
            return False, f"{name} rejected {args} {kwargs}"

    def tool_lookup(self, key: Any) -> Any:
        return PRICES[key]

    def tool_echo(self, /, value: Any, **ignored: Any) -> Any:
        return value

    def tool_get(self, key: Any) -> Any:
        return self.store.get(key, 0)

    def tool_put(self, key: Any, value: Any) -> None:
        self.store[key] = value

    def tool_incr(self, key: Any) -> Any:
        self.store[key] = self.store.get(key, 0) + 1
        return self.store[key]

    def start(self, request: str) -> int:
        self.handles += 1
        response = None if self.world.late else self.execute(request)
        self.pending[self.handles] = request, response, self.writes
        return self.handles

    def call(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        return deliver(self.execute(json.dumps([name, args, kwargs])))

    def prepare(self, thunk: Callable[[], tuple[str, tuple[Any, ...], dict[str, Any]]]) -> int:
        try:
            name, args, kwargs = thunk()
            if not is_plain([name, args, kwargs]) or EFFECTS.get(name, "write") == "write":
                return 0
            request = json.dumps([name, args, kwargs])
        except Exception:
            return 0
        return self.start(request)

    def resolve(self, handle: int, name: str, /, *args: Any, **kwargs: Any) -> Any:
        self.bad_handles += handle != 0 and handle not in self.pending
        prepared, response, writes = self.pending.pop(handle, (None, None, 0))
        request = json.dumps([name, args, kwargs])
        fresh = EFFECTS.get(name) == "snapshot" or writes == self.writes
        return deliver(response if response and prepared == request and fresh else self.execute(request))

    def submit(self, name: str, /, *args: Any, **kwargs: Any) -> int | Exception:
        try:
            return self.start(json.dumps([name, args, kwargs]))
        except (TypeError, ValueError, RecursionError) as error:
            return error

    def materialize(self, handle: int | Exception) -> Any:
        if isinstance(handle, Exception):
            raise handle
        if handle not in self.pending:
            self.bad_handles += 1
            raise SystemError("unknown handle")
        request, response, _ = self.pending.pop(handle)
        return deliver(response or self.execute(request))

    def peek(self, handle: int | Exception) -> tuple[bool, Any]:
        if isinstance(handle, Exception) or handle not in self.pending:
            return False, None
        request, response, writes = self.pending[handle]
        response = response or self.execute(request)
        self.pending[handle] = request, response, writes
        return (True, deliver(response)) if response[0] else (False, None)


def is_plain(value: Any) -> bool:
    """Whether encoding the value runs none of the program's code."""
    if type(value) is dict:
        return is_plain(list(value.items()))
    if type(value) in (list, tuple):
        return all(map(is_plain, value))
    return type(value) in (str, int, float, bool, type(None))


def deliver(response: Response) -> Any:
    succeeded, body = response
    if succeeded:
        return json.loads(body)
    raise ToolError(body)


def shape(value: Any, seen: dict[int, int]) -> Any:
    """A value with its types, order and aliasing."""
    if isinstance(value, (int, float, str, bytes, type(None))):
        return repr(value)
    if isinstance(value, BaseException):
        frames, traceback = [], value.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename == FILENAME:
                frames.append(traceback.tb_lineno)
            traceback = traceback.tb_next
        return type(value).__name__, str(value), frames, shape(value.__cause__, seen), shape(value.__context__, seen)
    if isinstance(value, tuple):
        return tuple(shape(item, seen) for item in value)
    if id(value) in seen:
        return "alias", seen[id(value)]
    seen[id(value)] = len(seen)
    if isinstance(value, list):
        return [shape(item, seen) for item in value]
    if isinstance(value, dict):
        return "dict", [(shape(key, seen), shape(item, seen)) for key, item in value.items()]
    if isinstance(value, (types.FunctionType, type)):
        return value.__name__, value.__doc__
    return type(value).__name__, [(key, shape(item, seen)) for key, item in getattr(value, "__dict__", {}).items()]


def run(
    code: types.CodeType, names: list[str], world: World, helpers: Callable[..., dict[str, Any]] | None = None
) -> tuple[dict[str, Any], Host]:
    host = Host(world)
    by_name = {name: functools.partial(host.call, name) for name in EFFECTS}
    provided = {
        **by_name,
        "tools": types.SimpleNamespace(**by_name),
        "tool": host.call,
        "ToolError": ToolError,
        "__host_prepare__": host.prepare,
        "__host_resolve__": host.resolve,
        "__host_submit__": host.submit,
        "__host_materialize__": host.materialize,
        "__host_peek__": host.peek,
    }
    builtins = {**vars(python_builtins), **provided, **(helpers(provided, dict(EFFECTS)) if helpers else {})}
    builtins["print"] = lambda *values: host.effects.append(" ".join(map(str, values)))
    scope = {"__builtins__": builtins, "__name__": "__main__", "inputs": json.loads(json.dumps(world.inputs))}
    raised = None
    try:
        exec(code, scope)
    except Exception as error:
        raised = error
    seen: dict[int, int] = {}
    return {
        "exception": shape(raised, {}),
        "value": [(name, shape(scope[name], seen)) for name in names if name in scope],
        "effect": host.effects,
        "protocol": host.bad_handles,
    }, host


class Subject:
    """One program, compiled as written and as the pass rewrites it."""

    def __init__(self, source: str, pass_file: PassFile) -> None:
        transform, self.helpers = pass_file["transform"], pass_file.get("helpers")
        tree = ast.parse(source)
        nodes = list(ast.walk(tree))
        self.names = sorted({n.id for n in nodes if isinstance(n, ast.Name)} | {"inputs"})
        self.catches = any(isinstance(node, (ast.Try, ast.TryStar, ast.With)) for node in nodes)
        self.plain = compile(source, FILENAME, "exec")
        self.rewritten = compile(ast.fix_missing_locations(transform(tree, dict(EFFECTS))), FILENAME, "exec")

    def requests(self, inputs: dict[str, Any]) -> list[str]:
        return run(self.plain, self.names, World(inputs))[1].requests

    def difference(self, world: World) -> str | None:
        expected, _ = run(self.plain, self.names, world)
        actual, host = run(self.rewritten, self.names, world, self.helpers)
        for facet in expected:
            if expected[facet] != actual[facet]:
                return facet
        if host.pending and not self.catches and expected["exception"] == "None":
            return "speculation"
        return None


def load_pass(path: str) -> PassFile:
    sys.path.insert(0, os.path.dirname(path))
    return runpy.run_path(path)
