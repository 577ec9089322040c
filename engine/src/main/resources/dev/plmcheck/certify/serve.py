"""Serves the public functions of a Python file as MCP tools, over stdio."""

import collections.abc
import contextlib
import dataclasses
import enum
import importlib.machinery
import importlib.util
import inspect
import json
import os
import pathlib
import signal
import sys
import threading
import types
import typing
from collections.abc import Callable
from typing import Any

SCALARS = {bool: "boolean", int: "integer", float: "number", str: "string", type(None): "null"}
MAX_DEPTH = 6
RESTART = "plmcheck/restart"
RESTARTING = 77


def schema(hint: Any, depth: int = 0) -> dict[str, Any]:
    origin, parts = typing.get_origin(hint) or hint, typing.get_args(hint)
    if depth > MAX_DEPTH:
        return {}
    inner = [schema(part, depth + 1) for part in parts] if origin is not typing.Literal else []
    if origin is typing.Literal:
        return {"enum": list(parts)}
    if origin in (typing.Union, types.UnionType):
        return {"anyOf": inner}
    if not isinstance(origin, type):
        return {}
    if origin in SCALARS:
        return {"type": SCALARS[origin]}
    if issubclass(origin, enum.Enum):
        return {"enum": [member.value for member in origin]}
    if issubclass(origin, pathlib.PurePath):
        return {"type": "string", "format": "path"}
    if typing.is_typeddict(origin) or dataclasses.is_dataclass(origin):
        fields = {name: schema(field, depth + 1) for name, field in typing.get_type_hints(origin).items()}
        return {
            "type": "object",
            "properties": fields,
            "required": sorted(getattr(origin, "__required_keys__", fields)),
        }
    if issubclass(origin, collections.abc.Mapping):
        return {"type": "object", "additionalProperties": inner[-1] if inner else {}}
    if origin is tuple and parts and parts[-1] is not ...:
        return {"type": "array", "prefixItems": inner}
    if issubclass(origin, collections.abc.Iterable):
        return {"type": "array", "items": inner[0] if inner else {}}
    return {}


def hints(function: Callable[..., Any]) -> dict[str, Any]:
    try:
        return typing.get_type_hints(function)
    except (NameError, TypeError):
        return {}


def definition(name: str, function: Callable[..., Any]) -> dict[str, Any]:
    properties, required = {}, []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            continue
        if parameter.default is parameter.empty:
            required.append(parameter.name)
        implied = None if parameter.default is None else type(parameter.default)
        properties[parameter.name] = schema(hints(function).get(parameter.name, implied))
    return {
        "name": name,
        "description": inspect.getdoc(function) or "",
        "inputSchema": {"type": "object", "properties": properties, "required": required},
        "_meta": {"plmcheck/effect": getattr(function, "effect", None)},
    }


def convert(value: Any, hint: Any) -> Any:
    """Builds what JSON cannot carry: an enum member, a path or a dataclass."""
    if isinstance(hint, type) and issubclass(hint, (enum.Enum, pathlib.PurePath)):
        return hint(value)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return hint(**value)
    return value


def call(function: Callable[..., Any], arguments: dict[str, Any]) -> str:
    try:
        known = hints(function)
        keywords = {name: convert(value, known.get(name)) for name, value in arguments.items()}
        parameters = inspect.signature(function).parameters.values()
        positional = [keywords.pop(p.name) for p in parameters if p.kind is p.POSITIONAL_ONLY and p.name in keywords]
        value = function(*positional, **keywords)
        if inspect.iscoroutine(value):
            import asyncio  # Slow to import, and each trial starts a process.

            value = asyncio.run(value)
        return json.dumps({"content": [], "structuredContent": value}, allow_nan=False)
    except (Exception, SystemExit) as error:
        return json.dumps({"content": [{"type": "text", "text": f"{type(error).__name__}: {error}"}], "isError": True})


def load(path: pathlib.Path) -> dict[str, Callable[..., Any]]:
    sys.dont_write_bytecode = True
    sys.path[0] = str(path.parent)
    loader = importlib.machinery.SourceFileLoader("plmcheck_tools", str(path))  # Whatever the file's extension.
    spec = importlib.util.spec_from_loader(loader.name, loader)
    assert spec is not None
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        loader.exec_module(module)
    except Exception as error:
        import traceback

        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(path)]
        sys.exit(f"{path}:{lines[-1] if lines else getattr(error, 'lineno', 1)}: {type(error).__name__}: {error}")
    own = [
        name
        for name, value in vars(module).items()
        if not name.startswith("_") and inspect.isfunction(inspect.unwrap(value)) and value.__module__ == spec.name
    ]
    return {name: getattr(module, name) for name in getattr(module, "__all__", own)}


def serve(path: pathlib.Path, requests: typing.TextIO, responses: typing.TextIO) -> None:
    tools: dict[str, Callable[..., Any]] = {}
    lock = threading.Lock()

    def send(message: dict[str, Any], result: str) -> None:
        with lock:
            print(f'{{"jsonrpc": "2.0", "id": {message["id"]}, "result": {result}}}', file=responses, flush=True)

    def answer(message: dict[str, Any]) -> None:
        send(message, call(tools[message["params"]["name"]], message["params"]["arguments"]))

    for line in requests:
        message = json.loads(line)
        method = message["method"]
        if method == "tools/call":
            threading.Thread(target=answer, args=(message,), daemon=True).start()
        elif method == "tools/list":
            send(message, json.dumps({"tools": [definition(name, tool) for name, tool in tools.items()]}, default=str))
        elif method == "initialize":
            tools = load(path)
            capabilities: dict[str, Any] = {"experimental": {RESTART: {}} if hasattr(os, "fork") else {}}
            send(message, json.dumps({"serverInfo": {"name": path.name}, "capabilities": capabilities}))
        elif method == RESTART:
            os._exit(RESTARTING)


def main() -> None:
    # The tools may print and read as they like: the protocol moves to descriptors of its own.
    requests, responses = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv = sys.argv[1:]
    # Each trial needs the file loaded afresh, and a fork is many times quicker than a new interpreter.
    while hasattr(os, "fork") and (child := os.fork()):
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        with contextlib.suppress(OSError):
            os.killpg(child, signal.SIGKILL)
        if status != RESTARTING:
            sys.exit(status)
        print(json.dumps({"jsonrpc": "2.0", "id": RESTART, "result": {}}), file=responses, flush=True)
    if hasattr(os, "fork"):
        os.setpgid(0, 0)
    serve(pathlib.Path(sys.argv[0]), requests, responses)


main()
