"""The names through which a program calls tools. Requests and responses cross to the host as JSON text."""

from __future__ import annotations

# The json package takes a second to import, and these are all of it that is needed.
from _json import encode_basestring_ascii, make_encoder, make_scanner

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, NoReturn


class ToolError(RuntimeError):
    __module__ = "builtins"


class Namespace:
    """`tools`, or the first part of a dotted name."""


class Syntax:
    """The settings that make_scanner reads."""

    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


def refuse(value: object) -> NoReturn:
    raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")


JSON_SCALARS = frozenset({str, int, float, bool, type(None)})
open_containers: dict[int, object] = {}
write_json: Any = make_encoder(open_containers, refuse, encode_basestring_ascii, None, ":", ",", False, False, False)
read_json: Any = make_scanner(Syntax())  # type: ignore[arg-type]


def encode(value: object) -> str:
    try:
        return "".join(write_json(value, 0))
    except BaseException as error:
        open_containers.clear()
        if isinstance(error, (ValueError, RecursionError)):
            reason = "not JSON: the value is cyclic or too deep, or holds NaN, an infinity or a vast integer"
        elif type(error) is TypeError:
            reason = str(error)
        else:
            raise
    # Raised anew, since GraalPy's encoder now and then gives an error the context of a handler that has long ended.
    raise TypeError(reason)


def decode(text: str) -> Any:
    return read_json(text, 0)[0]


def is_plain(value: Any) -> bool:
    """Whether encoding the value runs none of the program's code."""
    kind = type(value)
    if kind is dict:
        value = [*value, *value.values()]
    elif kind is not list and kind is not tuple:
        return kind in JSON_SCALARS
    return JSON_SCALARS.issuperset(map(type, value)) or all(map(is_plain, value))


def request(name: object, args: object, kwargs: object) -> str:
    if not isinstance(name, str):
        raise TypeError(f"a tool's name must be a str, not {type(name).__name__}")
    return encode((name, args, kwargs))


def deliver(response: str) -> Any:
    if response[0] == "=":
        return read_json(response, 1)[0]
    if response[0] == "!":
        raise ToolError(response[1:])
    raise SystemError("the handle is unknown, or was already claimed")


class Calls:
    """The guest's side of the host. Each method is a name in the contract."""

    def __init__(self, host: Any) -> None:
        self.ask_call, self.ask_prepare, self.ask_resolve = host.call, host.prepare, host.resolve
        self.host = host
        self.held: dict[int, Exception] = {}
        self.tools: Sequence[str] | None = None
        self.provided: dict[str, object] = {}
        self.attributes: list[dict[str, object]] = []
        self.unpatched: list[dict[str, object]] = []

    def tool(self, name: str, /, *args: object, **kwargs: object) -> Any:
        return deliver(self.ask_call(request(name, args, kwargs)))

    def prepare(self, thunk: Callable[[], Any]) -> int:
        try:
            name, args, kwargs = thunk()
            if type(name) is not str or type(args) not in (list, tuple) or type(kwargs) is not dict:
                return 0
            if (args and not is_plain(args)) or (kwargs and not is_plain(kwargs)):
                return 0
            text = encode((name, args, kwargs))
        except Exception:
            return 0
        return self.ask_prepare(text)  # type: ignore[no-any-return]

    def resolve(self, handle: int, name: str, /, *args: object, **kwargs: object) -> Any:
        try:
            text = request(name, args, kwargs)
        except Exception:
            self.host.supersede(number(handle))
            raise
        return deliver(self.ask_resolve(number(handle), text))

    def submit(self, name: str, /, *args: object, **kwargs: object) -> int:
        try:
            text = request(name, args, kwargs)
        except Exception as error:
            handle: int = self.host.reserve()
            error.__traceback__ = error.__context__ = None  # They belong to the place where it is raised.
            self.held[handle] = error
            return handle
        return self.host.submit(text)  # type: ignore[no-any-return]

    def materialize(self, handle: int) -> Any:
        response = self.host.materialize(number(handle))
        if number(handle) in self.held:
            raise self.held.pop(handle)
        return deliver(response)

    def peek(self, handle: int) -> tuple[bool, Any]:
        response = self.host.peek(number(handle))
        return (True, deliver(response)) if response[0] == "=" else (False, None)

    def spelling(self, name: str) -> Callable[..., Any]:
        ask = self.ask_call

        def tool(*args: object, **kwargs: object) -> Any:
            return deliver(ask(encode((name, args, kwargs))))

        return tool

    def names(self, tools: Sequence[str]) -> dict[str, object]:
        """The names for one run: the last run's, unless it patched their objects."""
        self.held.clear()
        if tools != self.tools or self.attributes != self.unpatched:
            self.tools, self.provided = tools, self.fresh_names(tools)
            self.unpatched = [dict(attributes) for attributes in self.attributes]
        return self.provided

    def fresh_names(self, tools: Sequence[str]) -> dict[str, object]:
        root = Namespace()
        self.attributes = [vars(root)]
        for name in tools:  # sorted, so "a" comes before "a.b"
            path = name.split(".")
            attributes = vars(root)
            for depth, part in enumerate(path, 1):
                if part not in attributes:
                    attributes[part] = self.spelling(name) if depth == len(path) else Namespace()
                    self.attributes.append(vars(attributes[part]))
                attributes = vars(attributes[part])
        return {
            **vars(root),
            "tools": root,
            "tool": self.tool,
            "ToolError": ToolError,
            "__host_prepare__": self.prepare,
            "__host_resolve__": self.resolve,
            "__host_submit__": self.submit,
            "__host_materialize__": self.materialize,
            "__host_peek__": self.peek,
        }


def number(handle: object) -> int:
    return handle if type(handle) is int and 0 <= handle < 1 << 31 else -1
