"""Stands for sys.stdout and sys.stderr, and hands what is written to the host."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any


class Output:
    encoding = "utf-8"

    def __init__(self, host: Any, to_stderr: bool) -> None:
        self.print, self.to_stderr = host.print, to_stderr

    @property
    def buffer(self) -> Bytes:
        return Bytes(self)

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.print(text, self.to_stderr)
        return len(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def reconfigure(self, **settings: object) -> None:
        pass

    def flush(self) -> None:
        pass

    def isatty(self) -> bool:
        return False


class Bytes:
    def __init__(self, output: Output) -> None:
        self.output, self.flush = output, output.flush

    def write(self, data: bytes) -> int:
        self.output.write(str(data, "utf-8", "surrogateescape"))
        return len(data)
