"""What the helpers of a pass have in common."""

from __future__ import annotations

TYPE_CHECKING = False  # typing is slow to import without a JIT
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MAX_DEPTH = 16


class Runtime:
    """The state of one rewritten run."""

    def __init__(self, host: dict[str, Any], tools: dict[str, str]) -> None:
        self.tools = tools
        self.tool: Callable[..., object] = host["tool"]
        self.submit: Callable[..., int] = host["__host_submit__"]
        self.materialize: Callable[[int], object] = host["__host_materialize__"]
        self.peek: Callable[[int], tuple[bool, object]] = host["__host_peek__"]
        self.tool_error: type[Exception] = host["ToolError"]

    @classmethod
    def helpers(cls, host: dict[str, object], tools: dict[str, str]) -> dict[str, object]:
        return cls(host, tools).exports()

    def exports(self) -> dict[str, object]:
        raise NotImplementedError


class Request:
    def __init__(self, name: str, args: tuple[object, ...], kwargs: dict[str, object]) -> None:
        self.name = name
        self.args = args
        self.kwargs = kwargs

    def is_plain(self) -> bool:
        return is_plain([self.args, self.kwargs], MAX_DEPTH)


def is_plain(value: object, depth: int) -> bool:
    """Whether the value is finite, and can be encoded or printed without running the program's code."""
    if type(value) is dict:
        return is_plain([*value, *value.values()], depth)
    if type(value) is list or type(value) is tuple:
        return depth > 0 and all(is_plain(item, depth - 1) for item in value)
    if type(value) is int:
        return value.bit_length() <= 64
    return value is None or type(value) is str or type(value) is float or type(value) is bool
