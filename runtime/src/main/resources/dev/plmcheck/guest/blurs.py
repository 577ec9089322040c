"""Descriptions that leave out what a pass is free to change. Loaded only for such a pass."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calls import ToolError
    from describe import Description
else:
    from plmcheck_calls import ToolError
    from plmcheck_describe import Description


class Blurred(Description):
    def __init__(self, lines: Sequence[int] | None, hidden: Sequence[str], blurs: Sequence[str], host: Any) -> None:
        super().__init__(lines, hidden)
        self.shows_lines, self.shows_names = "lines" not in blurs, "names" not in blurs
        self.host = host

    def frames(self, error: BaseException) -> list[int]:
        return super().frames(error) if self.shows_lines else []

    def raised(self, error: BaseException, is_simple: bool) -> tuple[str, int]:
        text = self.variable("the error", error)
        if not self.shows_lines and isinstance(error, ToolError):
            text += self.host.history()
        return text, (super().frames(error) or [0])[-1]

    def arguments(self, error: BaseException) -> str:
        # Python's own messages name variables, functions and parameters.
        quotes_names = type(error) in (NameError, UnboundLocalError, TypeError)
        return "..." if quotes_names and not self.shows_names else super().arguments(error)

    def function(self, value: Any) -> str:
        return super().function(value) if self.shows_names else "<function>"


def describer(blurs: Sequence[str], host: Any) -> Callable[[Sequence[int] | None, Sequence[str]], Description]:
    return lambda lines, hidden: Blurred(lines, hidden, blurs, host)
