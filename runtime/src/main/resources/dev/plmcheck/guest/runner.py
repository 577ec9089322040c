"""Compiles programs, and runs each with fresh globals, telling the host what there was to see."""

from __future__ import annotations

import _ast
import _warnings
import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from calls import Calls, ToolError, decode, encode
    from describe import PROGRAM, Description
    from output import Output
else:  # The host prefixes these, so that no program's import finds them.
    from plmcheck_calls import Calls, ToolError, decode, encode
    from plmcheck_describe import PROGRAM, Description
    from plmcheck_output import Output

BUILTINS = vars(builtins)
BUILTINS.update(exit=sys.exit, quit=sys.exit)  # Scripts count on these, which the site module would add.
sys.breakpointhook = lambda *args, **kwargs: None  # Nobody is there, and a debugger would print the rewrite.
UNBOUND = object()
# A program that imports something, and has one of these in its text, may read a clock, chance or the environment.
UNSTEADY = ("time", "random", "uuid", "secrets", "logging", "calendar", "statistics", "env", "unittest")

# The datetime that is written in Python reads its clock from the time module, where it can be pinned.
sys.modules["_datetime"] = None  # type: ignore[assignment]

# A Java class that is first needed when the stack is nearly full fails to load, and never loads again. So go once,
# with room to spare, through what a RecursionError meets on its way out of a program.
REHEARSAL = """
def overflow(depth):
    try:
        if depth:
            overflow(depth - 1)
        raise RecursionError("rehearsal")
    except __host_caught__():
        pass
    except (KeyError, overflow(0) if depth else ()):
        pass
try:
    overflow(2)
except RecursionError as error:
    error.__context__.__traceback__.tb_frame.f_code
try:
    host.fail()
except __host_caught__():
    pass
except BaseException:
    pass
"""

# A warning is shown once for each context, so two runs of one program would differ.
_warnings.filters.insert(0, ("ignore", None, Warning, None, 0))


def parse(source: str) -> object:
    return compile(source, PROGRAM, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)


def relocate(node: Any, lines: Sequence[int]) -> None:
    if isinstance(node, list):
        for item in node:
            relocate(item, lines)
    elif isinstance(node, _ast.AST):
        relocate([getattr(node, field, None) for field in node._fields], lines)
        if "lineno" in node._attributes:
            line = lines[vars(node)["lineno"] - 1]
            vars(node).update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)


class Program:
    def __init__(self, text: str, settings: str) -> None:
        self.lines, reads_lines, self.reports_result, self.variables, self.hidden, *rest = decode(settings)
        self.effects, self.blurs = rest
        self.text, self.is_script = text, "import" in text or "__file__" in text
        self.is_pinned = self.is_script and any(word in text for word in UNSTEADY)
        source: Any = text
        if reads_lines:  # Compiling a tree is slower, but then the program itself sees its original lines.
            source = parse(text)
            relocate(source, self.lines)
            self.lines = None
        self.code = compile(source, PROGRAM, "exec", dont_inherit=True)
        self.tools = sorted(self.effects)
        self.helpers: Any = None


class Runner:
    def __init__(self, host: Any, define: Callable[[str], Any]) -> None:
        self.host = host
        # Looking up a member of the host costs more than calling it.
        self.tell_raised, self.tell_arrived = host.raised, host.arrived
        self.tell_uncaught, self.tell_ended = host.uncaught, host.ended
        self.define = define
        self.calls = Calls(host)
        self.builtins = frozenset(BUILTINS)
        self.first_modules = len(sys.modules)
        self.installed: dict[str, object] = {}
        self.shadows: dict[str, object] = {}
        self.scope: dict[str, object] = {}
        self.arrived: list[BaseException] = []
        sys.stdout, sys.stderr = Output(host, False), Output(host, True)
        BUILTINS.update(__host_caught__=self.caught, __host_raised__=self.raised)
        exec(REHEARSAL, {"host": host})

    def helper_names(self, program: Program, helpers: Any) -> dict[str, object] | str:
        """The names for one run of a rewrite, or else why the module that defines them does not load."""
        names = self.calls.names(program.tools)
        if program.helpers is None:
            try:
                program.helpers = helpers.load()
            except Exception as error:
                return f"{type(error).__name__}: {error}"
        return {**names, **helpers.importing(program.helpers, dict(names), dict(program.effects))}

    def overrides(self, program: Program, helpers: Any) -> str:
        """For each name that the helpers define, whether a plain run has it too."""
        names = self.calls.names(program.tools)
        defined = helpers.importing(helpers.load(), dict(names), dict(program.effects))
        changed = [name for name in defined if defined[name] is not names.get(name, UNBOUND)]
        if self.calls.attributes != self.calls.unpatched:  # They changed `tools` in place.
            changed += names
        return encode({name: name in names or name in self.builtins for name in changed})

    def run(self, program: Program, inputs: str, names: dict[str, object] | None = None) -> None:
        self.program = program
        self.arrived = []
        self.describer = self.module("blurs").describer(program.blurs, self.host) if program.blurs else Description
        if program.is_pinned:
            self.module("pins").reset(self.host if self.host.is_live() else None)
        self.scope = scope = {"__name__": "__main__", "__doc__": None, "inputs": decode(inputs)}
        if program.is_script:
            self.module("script").enter(scope, program.text)
        names = names or self.calls.names(program.tools)
        if names is not self.installed or self.shadows:
            self.install(names)
        error: BaseException | None = None
        try:
            exec(program.code, scope)
        except BaseException as raised:
            error = raised
        state = self.state()
        if error is not None:
            self.note(error)
            self.report(self.tell_uncaught, error, state)
        self.tell_ended(state)
        self.scope = {}
        if program.reports_result:
            self.host.result(as_json(scope.get("result")), "" if error is None else as_text(error))

    def imported(self) -> int:
        return max(0, len(sys.modules) - self.first_modules)

    def module(self, name: str) -> Any:
        """One of this package's modules that most programs have no need of."""
        return sys.modules.get("plmcheck_" + name) or self.define(name)

    def preload(self, module: str) -> None:
        if module in UNSTEADY:
            self.module("pins")
        try:
            __import__(module)
        except Exception:
            return  # The program's own import will raise it.

    def install(self, names: dict[str, object]) -> None:
        """GraalPy ignores a custom __builtins__, so the names go in the real one, unless they would replace any."""
        if self.installed.keys() != names.keys():
            for name in self.installed.keys() - self.builtins:
                BUILTINS.pop(name, None)
        self.installed = names
        self.shadows = {name: names[name] for name in self.builtins.intersection(names)}
        self.scope.update(self.shadows)
        BUILTINS.update({name: names[name] for name in names if name not in self.shadows} if self.shadows else names)

    def state(self) -> str:
        scope, shadows, lines = self.scope, self.shadows, []
        describe = self.describer(self.program.lines, self.program.hidden).variable
        for name in self.program.variables:
            if name in scope:
                value = scope[name]
                if type(value) is str or (type(value) is int and -(1 << 30) < value < 1 << 30):
                    lines.append(f"{name} {value!r}")
                elif name not in shadows or value is not shadows[name]:
                    lines.append(f"{name} {describe(name, value)}")
        return "\n".join(lines)

    def raised(self) -> tuple[()]:
        """Stands as the type of an `except` clause, to see each error go by. It matches none."""
        self.note(sys.exception())
        return ()

    def note(self, error: BaseException | None) -> None:
        unbound = error.name if type(error) is NameError else None
        self.tell_raised(isinstance(error, (RecursionError, MemoryError)), unbound or "")

    def caught(self) -> tuple[()]:
        error = sys.exception()
        if isinstance(error, ToolError):
            self.report(self.tell_arrived, error, self.state())
        return self.raised()

    def report(self, to: Any, error: BaseException, state: str) -> None:
        from_tool = isinstance(error, ToolError)
        first = from_tool and not (self.arrived and any(error is known for known in self.arrived))
        if first:
            self.arrived.append(error)
        text, line = self.describer(self.program.lines, self.program.hidden).raised(error, type(error) is ToolError)
        to(type(error).__name__, text, line, state, first, from_tool)


def as_json(value: object) -> str:
    try:
        return encode(value)
    except Exception:
        return encode(Description(None, ()).variable("result", value))


def as_text(error: BaseException) -> str:
    try:
        return str(error)
    except Exception:
        return ""
