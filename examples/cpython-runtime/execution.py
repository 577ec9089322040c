"""Runs one program once, and says what there was to see."""

import builtins
import contextlib
import io
import json
import sys
from collections.abc import Callable
from functools import partial
from types import CodeType
from typing import Any

from futures import FutureTable, ToolError
from wire import Message, Wire

Names = dict[str, Any]


class Namespace:
    """`tools`, or the first part of a dotted name."""

    __module__ = "plmcheck"  # So that it is not described.


class Output(io.TextIOBase):
    def __init__(self, wire: Wire, stderr: bool) -> None:
        self.wire, self.stderr = wire, stderr

    def write(self, text: str) -> int:
        if text:
            self.wire.ask("print", text=text, stderr=self.stderr)
        return len(text)


class Execution:
    def __init__(self, wire: Wire, request: Message, describe: Callable[[], Any]) -> None:
        self.wire, self.request, self.describe = wire, request, describe
        self.table = FutureTable(wire, request["tools"])
        self.scope: Names = {"__name__": "__main__", "__doc__": None, "inputs": request["inputs"]}
        self.arrived: list[BaseException] = []
        self.report: Message = {"op": "end", "exception": None, "toolErrors": [], "raised": False}

    def names(self) -> Names:
        table, root = self.table, Namespace()
        for name in sorted(self.request["tools"]):
            *path, last = name.split(".")
            owner = root
            for part in path:
                owner = vars(owner).setdefault(part, Namespace())
            vars(owner)[last] = spelling(partial(table.tool, name))
        methods = table.prepare, table.resolve, table.submit, table.materialize, table.peek
        host = {f"__host_{method.__name__}__": method for method in methods}
        return {**vars(root), **host, "tools": root, "tool": table.tool, "ToolError": ToolError}

    def run(self, code: CodeType, helpers: Callable[[Names, dict[str, str]], Names] | None) -> Message:
        names = self.names()
        added = helpers(dict(names), dict(self.request["tools"])) if helpers else {}
        probes = {"__caught__": self.caught, "__raised__": self.raised}
        self.scope["__builtins__"] = {**vars(builtins), **names, **added, **probes}
        stdout, stderr = Output(self.wire, False), Output(self.wire, True)
        try:
            with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
                exec(code, self.scope)
        except BaseException as error:
            self.caught()
            self.report["exception"] = self.error(error) | {"message": text_of(error)}
        self.report["variables"] = self.variables()
        with contextlib.suppress(Exception):  # Only `plmcheck run` shows it.
            if self.request["variables"] == ["result"]:
                self.report["result"] = json.loads(json.dumps(self.scope.get("result"), allow_nan=False))
        self.table.close()
        return self.report

    def raised(self) -> tuple[()]:
        self.report["raised"] = True
        if isinstance(sys.exception(), RecursionError | MemoryError):
            self.report["exhausted"] = True
        return ()

    def caught(self) -> tuple[()]:
        error = sys.exception()
        if isinstance(error, ToolError):
            first = not any(error is known for known in self.arrived)
            self.arrived.append(error)
            self.report["toolErrors"].append(self.error(error) | {"variables": self.variables(), "first": first})
        return self.raised()

    def variables(self) -> dict[str, str]:
        description, scope = self.describe(), self.scope
        return {name: description.variable(name, scope[name]) for name in self.request["variables"] if name in scope}

    def error(self, error: BaseException) -> Message:
        text, line = self.describe().raised(error, False)
        return {"type": type(error).__name__, "description": text, "line": line}


def spelling(call: Callable[..., Any]) -> Callable[..., Any]:
    def tool(*args: object, **kwargs: object) -> Any:
        return call(*args, **kwargs)

    return tool


def text_of(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""
