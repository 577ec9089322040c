"""Writes values down as text, so that equal text means equal type, content, order and aliasing.

It runs none of the program's code: no __repr__, __eq__, __iter__ or property.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

PROGRAM = "<program>"
OPAQUE = "<not compared>"
MAX_OBJECTS = 200_000

Function = type(lambda: None)
Module = type(__import__("sys"))
BuiltinFunction = type(len)
SCALARS = frozenset({int, str, float, bool, type(None), bytes, complex, range, type(...), type(NotImplemented)})
# Interpreters name these differently, and keep their places differently.
ITERATORS = frozenset(map(type, map(iter, ([0], (0,), range(1), "", "é", b""))))
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>")
# What these modules' objects hold depends on the rest of the process, or on the garbage collector.
BOOKKEEPING = frozenset({"weakref", "_weakrefset", "logging", "threading"})
all_scalars = SCALARS.issuperset
class_attributes = type.__dict__["__dict__"].__get__
attribute = object.__getattribute__


class Description:
    """One look at a program's values. An object met twice is written once, and named the second time."""

    def __init__(self, lines: Sequence[int] | None, hidden: Sequence[str]) -> None:
        self.lines = lines  # the original line behind each compiled one
        self.hidden = hidden  # the pass's own variables
        self.seen: dict[int, tuple[str, object]] = {}
        self.root = ""
        self.inside = 0
        self.objects = 0

    def variable(self, name: str, value: object) -> str:
        self.root, self.inside = name, 0
        try:
            return self.of(value)
        except Exception:  # Too deep, too large, or of a class that breaks Python's own rules.
            return OPAQUE

    def of(self, value: Any) -> str:
        kind = type(value)
        if kind in SCALARS:
            try:
                return repr(value)
            except ValueError:  # Python won't write a vast integer in decimal.
                return hex(value)
        self.objects += 1
        if self.objects > MAX_OBJECTS:
            raise OverflowError
        if kind is Function:
            if value.__code__.co_filename != PROGRAM:
                return OPAQUE
        elif kind is not list and kind is not dict and (text := self.without_identity(value, kind)):
            return text
        key = id(value)
        if key in self.seen:
            return f"<same as {self.seen[key][0]}>"
        self.seen[key] = (f"{self.root}#{self.inside}" if self.inside else self.root), value
        self.inside += 1
        if kind is list or kind is dict:
            if all_scalars(map(type, value)) and (kind is list or all_scalars(map(type, value.values()))):
                try:
                    return repr(value)  # The same text, far sooner.
                except ValueError:
                    pass
            return f"[{self.all(value)}]" if kind is list else self.mapping(value.items())
        if kind is Function:
            return self.function(value)
        return self.program_class(value) if issubclass(kind, type) else self.instance(value, kind)

    def all(self, values: Iterable[object]) -> str:
        return ", ".join(map(self.of, values))

    def mapping(self, items: Iterable[tuple[object, object]]) -> str:
        return "{" + ", ".join([f"{self.of(key)}: {self.of(value)}" for key, value in items]) + "}"

    def fields(self, items: Iterable[tuple[str, object]]) -> str:
        return "".join([f" {str.__repr__(key)[1:-1]}={self.of(value)}" for key, value in items if self.is_visible(key)])

    def is_visible(self, name: object) -> bool:
        # A class body mangles __name to _Class__name.
        return type(name) is str and name not in self.hidden and "__" + name.partition("__")[2] not in self.hidden

    def without_identity(self, value: Any, kind: type) -> str | None:
        """Describes what is immutable, or was not made by the program. None for anything else."""
        if kind is tuple:
            return f"({self.all(value)}{',' if len(value) == 1 else ''})"
        if kind is frozenset:
            return f"frozenset({self.all(value)})"
        if kind is Function:
            return None if value.__code__.co_filename == PROGRAM else OPAQUE
        if issubclass(kind, type):
            return None if is_programs(value) else f"<class {value.__name__}>"
        if kind is Module:
            return f"<module {value.__name__}>"
        if kind is BuiltinFunction or kind is Method:
            owner = value.__self__
            if kind is Method and self.without_identity(value.__func__, type(value.__func__)):
                return OPAQUE
            return f"<{value.__name__}>" if owner is None else f"<{value.__name__} of {self.of(owner)}>"
        # A pass may stand its own objects in for the tools.
        module = str(kind.__module__)
        return OPAQUE if module.startswith("plmcheck") or kind.__name__ == "partial" or module in BOOKKEEPING else None

    def function(self, value: Any) -> str:
        plain = not (value.__doc__ or value.__defaults__ or value.__kwdefaults__ or value.__closure__ or value.__dict__)
        if plain:
            return f"<function {value.__name__}>"
        parts = [("doc", value.__doc__), ("defaults", value.__defaults__), ("kwdefaults", value.__kwdefaults__)]
        parts = [part for part in parts if part[1] is not None]
        for name, cell in sorted(zip(value.__code__.co_freevars, value.__closure__ or (), strict=True)):
            try:
                parts.append((name, cell.cell_contents))
            except ValueError:
                continue
        # GraalPy keeps these two among the attributes as well.
        parts += [item for item in value.__dict__.items() if item[0] not in ("__doc__", "__annotations__")]
        return f"<function {value.__name__}{self.fields(parts)}>"

    def program_class(self, value: type) -> str:
        parts = [
            (name, item)
            for name, item in class_attributes(value).items()
            if name[:2] != "__" or type(item) is Function or (name in ("__doc__", "__annotations__") and item)
            if name[:5] != "_abc_" and not is_slot(name, item)  # The first are what isinstance has cached.
        ]
        bases = "" if value.__bases__ == (object,) else f"({self.all(value.__bases__)})"
        return f"<class {value.__name__}{bases}{self.fields(parts)}>"

    def instance(self, value: Any, kind: type) -> str:
        for base in kind.__mro__:
            if not is_programs(base):
                break
        if kind in ITERATORS:
            _, (items,), *index = value.__reduce__()
            if type(items) in (list, tuple, range, str, bytes):  # GraalPy has one class for these and the program's.
                return f"<iterator {self.of(items[index[0] if index else 0 :] or ())}>"
        content = self.content(value, base)
        fields = self.fields(own_attributes(value, kind))
        if issubclass(kind, BaseException):
            return f"{kind.__name__}{content}{fields}"
        if kind is set and value:
            return content.strip()
        of_class = f" of {self.of(kind)}" if base is not kind else ""
        return f"<{kind.__name__}{content}{fields}{of_class}>"

    def content(self, value: Any, base: Any) -> str:
        """What an object holds besides attributes, read through the nearest class that the program did not write."""
        if base is object:
            return ""
        if issubclass(base, BaseException):
            return self.error(value)
        if issubclass(base, dict):
            return " " + self.mapping(base.items(value))
        if issubclass(base, (set, frozenset)):
            return f" {{{self.all(base.__iter__(value))}}}"
        if issubclass(base, (list, tuple, bytearray)) or base.__name__ in ("deque", *VIEWS):
            return f" [{self.all(base.__iter__(value))}]"
        for scalar in (int, float, str, bytes):
            if issubclass(base, scalar):
                return " " + scalar.__repr__(value)
        if base is staticmethod or base is classmethod:
            return " " + self.of(value.__func__)
        if base is property:
            return " " + self.all((value.fget, value.fset, value.fdel))
        if base.__reduce__ is object.__reduce__:
            return "" if base.__dictoffset__ or hasattr(base, "__slots__") else " " + OPAQUE
        try:
            # How pickle sees it: what an iterator has left, a date's fields.
            return " " + self.all(base.__reduce__(value)[1:3])
        except (TypeError, RuntimeError, NotImplementedError):
            return " " + OPAQUE

    def error(self, value: BaseException) -> str:
        text = f"({self.arguments(value)})"
        if lines := self.frames(value):
            text += " at " + " > ".join(map(str, lines))
        cause, context = attribute(value, "__cause__"), attribute(value, "__context__")
        if cause is not None or attribute(value, "__suppress_context__"):
            text += f" from {self.of(cause)}"
        if context is not None and context is not cause:
            text += f" while handling {self.of(context)}"
        return text

    def arguments(self, error: BaseException) -> str:
        return self.all(attribute(error, "args"))

    def raised(self, error: BaseException, is_simple: bool) -> tuple[str, int]:
        """An error, and its innermost line. One of a simple class has nothing but arguments, links and attributes."""
        lines = self.frames(error)
        if is_simple and lines and error.__context__ is None and not (error.__suppress_context__ or vars(error)):
            return f"{type(error).__name__}({self.all(error.args)}) at {' > '.join(map(str, lines))}", lines[-1]
        return self.variable("the error", error), lines[-1] if lines else 0

    def frames(self, error: BaseException) -> list[int]:
        """The original line of each of the program's frames, outermost first."""
        lines: list[int] = []
        traceback = attribute(error, "__traceback__")
        while traceback is not None:
            code, line = traceback.tb_frame.f_code, traceback.tb_lineno
            if code.co_filename == PROGRAM:
                if code.co_name in COMPREHENSIONS and lines:
                    lines.pop()  # Python 3.12 gives these no frame, though GraalPy does.
                lines.append(self.lines[line - 1] if self.lines and 0 < line <= len(self.lines) else line)
            traceback = traceback.tb_next
        return lines


Method = type(Description((), ()).of)
VIEWS = (type({}.keys()).__name__, type({}.values()).__name__, type({}.items()).__name__)


def is_programs(kind: type) -> bool:
    return bool(class_attributes(kind).get("__module__") == "__main__")


def is_slot(name: str, value: object) -> bool:
    # GraalPy makes a slot of the second kind.
    return type(value).__name__ in ("member_descriptor", "getset_descriptor") and name[-2:] != "__"


def own_attributes(value: object, kind: Any) -> list[tuple[str, object]]:
    try:
        found = list(attribute(value, "__dict__").items())
    except AttributeError:
        found = []
    for owner in kind.__mro__:
        attributes = class_attributes(owner)
        # A library's class that tells pickle its content keeps only caches besides.
        if "__slots__" in attributes and (is_programs(owner) or kind.__reduce__ is object.__reduce__):
            for name, slot in attributes.items():
                if is_slot(name, slot):
                    try:
                        found.append((name, slot.__get__(value)))
                    except AttributeError:
                        continue
    return found
