"""Loads a pass file and applies it, on GraalPy or on CPython."""

from __future__ import annotations

import ast
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class PassFile:
    def __init__(self, source: str, path: str, folder: str) -> None:
        self.path = path
        self.fault: tuple[int, str] | None = None
        module = sys.modules["plmcheck_pass"] = type(sys)("plmcheck_pass")
        module.__file__ = path
        sys.path.insert(0, folder)
        self.names: dict[str, Any] = vars(module)
        try:
            exec(compile(source, path, "exec", dont_inherit=True), self.names)
            if not callable(self.names.get("transform")):
                self.fault = 0, "defines no function transform(tree, tools)"
        except BaseException as error:
            if isinstance(error, SyntaxError) and error.filename == path:
                self.fault = error.lineno or 0, error.msg
            else:
                self.fault = self.line(error), f"{type(error).__name__}: {error}"
        self.has_helpers = "helpers" in self.names

    def rewrite(self, source: str, tools: str) -> tuple[str, object]:
        """`tools` has a line for each: its effect, a space and its name."""
        try:
            tree = ast.parse(source)
        except (SyntaxError, RecursionError, MemoryError):
            return "withheld", f"the pass's Python {sys.version_info[0]}.{sys.version_info[1]} cannot parse it"
        effects = {name: effect for effect, _, name in (line.partition(" ") for line in tools.splitlines())}
        try:
            rewritten = self.names["transform"](tree, effects)
        except BaseException as error:
            return "failed", f"raised {type(error).__name__}: {error}, at line {self.line(error)} of the pass"
        if not isinstance(rewritten, ast.Module):
            return "failed", f"returned {type(rewritten).__name__}, not an ast.Module"
        return "done", rewritten

    def line(self, error: BaseException) -> int:
        line, traceback = 0, error.__traceback__
        while traceback:
            if traceback.tb_frame.f_code.co_filename == self.path:
                line = traceback.tb_lineno
            traceback = traceback.tb_next
        return line
