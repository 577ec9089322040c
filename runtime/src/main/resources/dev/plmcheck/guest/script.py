"""Gives a program that imports modules what a script finds in a process of its own."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import FrameType
    from typing import Any

    from describe import COMPREHENSIONS, PROGRAM
else:
    from plmcheck_describe import COMPREHENSIONS, PROGRAM

PRINT_TRACEBACKS = ("traceback", "logging", "unittest")

module_code: dict[str, Any] = {}


class Main(type(sys)):  # type: ignore[misc]
    """The module __main__, in which pickle, typing and unittest look up the program's names."""

    scope: dict[str, object]

    def __getattr__(self, name: str) -> object:
        if name not in self.scope:
            raise AttributeError(f"module '__main__' has no attribute {name!r}")
        return self.scope[name]

    @property
    def __dict__(self) -> dict[str, object]:  # type: ignore[override]
        return self.scope


def enter(scope: dict[str, object], text: str) -> None:
    main = sys.modules["__main__"] = Main("__main__")
    main.scope = scope
    sys.argv = [PROGRAM]
    if "__file__" in text:
        scope["__file__"] = PROGRAM
    if "decimal" in sys.modules:
        sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
    if "logging" in text and "logging" in sys.modules:
        renew("logging")
    if any(word in text for word in PRINT_TRACEBACKS):
        hide_other_frames(__import__("traceback").StackSummary)


def renew(name: str) -> None:
    """Runs a package's code again, which is far quicker than importing it, and all it needs, into a new context."""
    module: Any = sys.modules[name]
    for part in [part for part in sys.modules if part.startswith(name + ".")]:
        del sys.modules[part]
        vars(module).pop(part.removeprefix(name + "."), None)
    if name not in module_code:
        module_code[name] = module.__loader__.get_code(name)
    exec(module_code[name], vars(module))


def hide_other_frames(summary: Any) -> None:
    """A rewrite reaches the tools through other frames than the program does, so none of those is ever printed."""
    extract = summary._extract_from_extended_frame_gen  # Every function of the traceback module comes through here.

    def extract_own(frames: Iterable[tuple[FrameType, object]], **options: object) -> Any:
        return extract([entry for entry in frames if is_own(entry[0])], **options)

    if extract.__module__ != __name__:
        summary._extract_from_extended_frame_gen = extract_own


def is_own(frame: FrameType) -> bool:
    return frame.f_code.co_filename == PROGRAM and frame.f_code.co_name not in COMPREHENSIONS
