"""Faulty: has a helper whose parameter `name` collides with a tool's keyword."""

from __future__ import annotations

from kit.retry import Retry
from kit.route import Route


class Faulty(Retry):
    def exports(self) -> dict[str, object]:
        def call(name: str, *args: object, **kwargs: object) -> object:
            return self.call(name, *args, **kwargs)

        return dict.fromkeys(super().exports(), call)


transform = Route.transform
helpers = Faulty.helpers
