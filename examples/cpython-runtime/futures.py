"""The runtime's own future table. This, and the pass, are what plmcheck puts to the test."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wire import Message, Wire


class ToolError(RuntimeError):
    __module__ = "builtins"


@dataclass
class Future:
    id: int
    request: Message
    writes_before: int


class FutureTable:
    """Owns the pending calls of one run. Each public method but `close` is a name that programs see."""

    def __init__(self, wire: Wire, effects: dict[str, str]) -> None:
        self.wire = wire
        self.effects = effects
        self.handles: list[Future | Exception] = []
        self.pending: set[int] = set()
        self.writes = 0

    def tool(self, name: str, /, *args: object, **kwargs: object) -> Any:
        return self._call(capture(name, args, kwargs))

    def prepare(self, thunk: Callable[[], Any]) -> int:
        try:
            name, args, kwargs = thunk()
            if not is_plain([name, args, kwargs]) or type(args) not in (list, tuple) or type(kwargs) is not dict:
                return 0
            request = capture(name, args, kwargs)
        except Exception:
            return 0
        return 0 if self._effect(request) == "write" else self._start(request)

    def resolve(self, handle: int, name: str, /, *args: object, **kwargs: object) -> Any:
        future = self.handles[handle - 1] if handle else None
        try:
            request = capture(name, args, kwargs)
        except Exception:
            self._supersede(future)
            raise
        if isinstance(future, Future) and same(future.request, request) and not self._is_stale(future):
            return self._claim(future)
        self._supersede(future)
        return self._call(request)

    def submit(self, name: str, /, *args: object, **kwargs: object) -> int:
        try:
            request = capture(name, args, kwargs)
        except Exception as error:
            error.__traceback__ = error.__context__ = None  # They belong to the place where it is raised.
            self.handles.append(error)
            return len(self.handles)
        return self._start(request)

    def materialize(self, handle: int) -> Any:
        future = self.handles[handle - 1]
        if isinstance(future, Exception):
            raise future
        return self._claim(future)

    def peek(self, handle: int) -> tuple[bool, Any]:
        future = self.handles[handle - 1] if handle else None
        response = self.wire.ask("peek", id=future.id) if isinstance(future, Future) else {}
        return "value" in response, response.get("value")

    def close(self) -> None:
        for call in sorted(self.pending):
            self.wire.ask("cancel", id=call)

    def _effect(self, request: Message) -> str:
        return self.effects.get(request["tool"], "write")

    def _is_stale(self, future: Future) -> bool:
        return self._effect(future.request) == "read" and future.writes_before != self.writes

    def _call(self, request: Message) -> Any:
        self.writes += self._effect(request) == "write"
        return deliver(self.wire.ask("call", **request))

    def _start(self, request: Message) -> int:
        future = Future(self.wire.ask("start", **request)["id"], request, self.writes)
        self.writes += self._effect(request) == "write"
        self.pending.add(future.id)
        self.handles.append(future)
        return len(self.handles)

    def _claim(self, future: Future) -> Any:
        self.pending.discard(future.id)
        self.writes += self._effect(future.request) == "write"  # A read that began meanwhile may have missed it.
        return deliver(self.wire.ask("wait", id=future.id))

    def _supersede(self, future: Future | Exception | None) -> None:
        if isinstance(future, Future):
            self.pending.discard(future.id)
            self.wire.ask("cancel", id=future.id, superseded=True)


def capture(name: object, args: object, kwargs: object) -> Message:
    """A copy of the arguments as they are now."""
    if not isinstance(name, str):
        raise TypeError(f"a tool's name must be a str, not {type(name).__name__}")
    try:
        return dict(json.loads(json.dumps({"tool": name, "args": args, "kwargs": kwargs}, allow_nan=False)))
    except (ValueError, RecursionError):
        pass
    raise TypeError("not JSON: the value is cyclic or too deep, or holds NaN, an infinity or a vast integer")


def same(one: Message, other: Message) -> bool:
    """Compares text, since 1, 1.0 and True are equal in Python and are different requests."""
    first, second = (json.dumps([it["tool"], it["args"], sorted(it["kwargs"].items())]) for it in (one, other))
    return first == second


def is_plain(value: Any) -> bool:
    """Whether encoding the value runs none of the program's code."""
    if type(value) in (list, tuple, dict):
        return all(map(is_plain, value.items() if type(value) is dict else value))
    return value is None or type(value) in (str, int, float, bool)


def deliver(response: Message) -> Any:
    if "error" in response:
        raise ToolError(response["error"])
    return response["value"]
