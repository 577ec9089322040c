"""Loads a pass's helpers. The guest has no files, so the host reads the modules beside the pass file for it."""

from __future__ import annotations

import sys
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any

NAME = "plmcheck_pass"


class Helpers:
    """Compiles a pass's modules once, and runs them afresh for each program, so that no state carries over."""

    def __init__(self, source: str, path: str, read: Callable[[str], str | None]) -> None:
        self.code = compile(source, path, "exec", dont_inherit=True)
        self.path = path
        self.read = read
        self.siblings: dict[str, tuple[CodeType, bool] | None] = {}

    def load(self) -> Any:
        module = sys.modules[NAME] = type(sys)(NAME)
        module.__file__ = self.path
        self.importing(exec, self.code, vars(module))
        return module.helpers

    def importing(self, action: Callable[..., Any], *args: object) -> Any:
        sys.meta_path.append(self)
        try:
            return action(*args)
        finally:
            sys.meta_path.remove(self)
            for name, sibling in self.siblings.items():
                if sibling:
                    sys.modules.pop(name, None)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.siblings:
            self.siblings[name] = self.compile(name.replace(".", "/"))
        sibling = self.siblings[name]
        return ModuleSpec(name, self, is_package=sibling[1]) if sibling else None  # type: ignore[arg-type]

    def compile(self, stem: str) -> tuple[CodeType, bool] | None:
        for path, is_package in ((stem + ".py", False), (stem + "/__init__.py", True)):
            source = self.read(path)
            if isinstance(source, str):
                return compile(source, path, "exec", dont_inherit=True), is_package
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        if sibling := self.siblings[module.__name__]:
            exec(sibling[0], vars(module))
