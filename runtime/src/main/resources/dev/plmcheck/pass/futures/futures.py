"""Proxies for responses. Concatenation and comparison compose lazily; anything else demands the value."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Future:
    def __init__(self, compute: Callable[[], Any]) -> None:
        self._compute = compute
        self._outcome: tuple[Any, Exception | None] | None = None

    def _demand(self) -> Any:
        if self._outcome is None:
            try:
                self._outcome = (self._compute(), None)
            except Exception as error:
                self._outcome = (None, error)
        value, failure = self._outcome
        if failure is not None:
            raise failure
        return value


class BooleanFuture(Future):
    def __bool__(self) -> bool:
        return bool(self._demand())


class StringFuture(Future):
    """A tool's response is taken for text. Any other kind is reached through the same operators."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self._demand(), name)


def demand(value: Any) -> Any:
    return value._demand() if isinstance(value, Future) else value


def lazily(kind: type[Future], operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Future]:
    return lambda left, right: kind(lambda: operation(demand(left), demand(right)))


def at_once(operation: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *operands: operation(*map(demand, operands))


ADDITIONS: dict[str, Callable[[Any, Any], Any]] = {"add": lambda a, b: a + b, "radd": lambda a, b: b + a}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": lambda a, b: a == b,
    "ne": lambda a, b: a != b,
    "lt": lambda a, b: a < b,
    "le": lambda a, b: a <= b,
    "gt": lambda a, b: a > b,
    "ge": lambda a, b: a >= b,
}
DEMANDS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in (str, repr, format, bool, int, float, len, iter, hash, abs, round)},
    "index": lambda a: a.__index__(),
    "neg": lambda a: -a,
    "contains": lambda a, b: b in a,
    "getitem": lambda a, b: a[b],
    "setitem": lambda a, b, c: a.__setitem__(b, c),
    "sub": lambda a, b: a - b,
    "rsub": lambda a, b: b - a,
    "mul": lambda a, b: a * b,
    "rmul": lambda a, b: b * a,
    "truediv": lambda a, b: a / b,
    "rtruediv": lambda a, b: b / a,
    "floordiv": lambda a, b: a // b,
    "rfloordiv": lambda a, b: b // a,
    "mod": lambda a, b: a % b,
    "rmod": lambda a, b: b % a,
}
for word, action in ADDITIONS.items():
    setattr(StringFuture, f"__{word}__", lazily(StringFuture, action))
for word, action in COMPARISONS.items():
    setattr(StringFuture, f"__{word}__", lazily(BooleanFuture, action))
for word, action in DEMANDS.items():
    setattr(StringFuture, f"__{word}__", at_once(action))


def settle(value: Any, seen: set[int]) -> Any:
    """The value with every future in it replaced, in place where it is a list or a dictionary."""
    value = demand(value)
    if type(value) is tuple:
        return tuple(settle(item, seen) for item in value)
    if type(value) in (list, dict) and id(value) not in seen:
        seen.add(id(value))
        for key in list(value) if type(value) is dict else range(len(value)):
            if key != "__builtins__":
                value[key] = settle(value[key], seen)
    return value


def helpers(host: dict[str, Any], tools: dict[str, str]) -> dict[str, object]:
    reads: list[int] = []

    def future(name: str, /, *args: object, **kwargs: object) -> Any:
        args, kwargs = settle((args, kwargs), set())
        if tools[name] == "write":
            while reads:  # A generation from a copy of the context must not see what is added afterwards.
                host["__host_peek__"](reads.pop())
            return host["tool"](name, *args, **kwargs)
        handle = host["__host_submit__"](name, *args, **kwargs)
        if tools[name] == "read":
            reads.append(handle)
        return StringFuture(lambda: host["__host_materialize__"](handle))

    return {"__plm_future__": future, "__plm_settle__": lambda variables: settle(variables, set())}
