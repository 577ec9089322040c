"""Faulty: names its temporaries without looking at the program's own names."""

from __future__ import annotations

from kit.lift import Lift


class Faulty(Lift):
    def temporary(self) -> str:
        return f"tmp{next(self.counter)}"


transform = Faulty.transform
