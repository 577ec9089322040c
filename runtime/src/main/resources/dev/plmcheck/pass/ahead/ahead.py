"""Runs the scouts that plm and ado add to a program, and hands each call that they start to its site.

Time goes in rounds. A round ends when the program has waited for a call, and then each scout takes one step.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

CALLS_A_ROUND = 128
ITEMS_A_ROUND = 4096
LONGEST_RANGE = 100_000
COPIES = 100_000  # Objects that scouts may copy in a run. Each call earns more, so copying stays linear.
COPIES_A_CALL = 500

# One execution of a site is a list of these. A class would cost more to make than the run saves.
HANDLE, ROUND, MADE_AT, OUTCOME = range(4)
LOST = (False, None)


class Run:
    def __init__(self, host: dict[str, Any]) -> None:
        self.host = host
        self.executions: dict[object, list[list[Any]]] = {}  # in order, those to come after those made
        self.made: dict[object, int] = {}
        self.by_request: dict[int, bool] = {}
        self.scouts: list[Iterator[object]] = []
        self.round = self.calls = self.started = self.items = 0
        self.copies = COPIES
        self.waited = False

    def ahead(self, scout: Callable[[Scout], Any]) -> None:
        if self.waited:
            self.next_round()
        try:
            rounds = scout(Scout(self))
        except Exception:
            return
        if rounds is not None:
            self.resume(rounds)

    def resume(self, rounds: Iterator[object]) -> None:
        try:
            if next(rounds, LOST) is not LOST:
                self.scouts.append(rounds)
        except Exception:
            return

    def next_round(self) -> None:
        self.round += 1
        self.started = self.items = 0
        self.waited = False
        scouts, self.scouts = self.scouts, []
        for rounds in scouts:
            self.resume(rounds)

    def resolve(self, site: int, name: str, /, *args: object, **kwargs: object) -> Any:
        if self.waited:
            self.next_round()
        self.calls += 1
        handle = 0
        self.waited = True
        if site in self.by_request or self.scouts:
            key = key_of(site, args, kwargs) if self.by_request.setdefault(site, True) else site
            executions = self.executions.setdefault(key, [])
            index = self.made.get(key, 0)
            self.made[key] = index + 1
            if index == len(executions):
                executions.append([0, 0, self.calls, LOST])
            else:
                call = executions[index]
                handle, call[MADE_AT] = call[HANDLE], self.calls
                self.waited = call[ROUND] == self.round
                if self.scouts and call[OUTCOME] is None:
                    call[OUTCOME] = self.host["__host_peek__"](handle)
        return self.host["__host_resolve__"](handle, name, *args, **kwargs)


class Scout:
    """What a scout can do. Whatever goes wrong in one raises, and only means that some call is not started early."""

    Lost = Exception

    def __init__(self, run: Run) -> None:
        self.run = run
        self.set_out = run.calls
        self.foreseen: dict[object, int] = {}

    def start(self, site: int, name: str, args: list[object], kwargs: dict[str, object]) -> list[Any] | None:
        """Starts a call that the site is sure to make with just these arguments."""
        if not self.run.by_request.setdefault(site, True):
            return None
        return self.foresee((site, repr((args, kwargs))), (name, args, kwargs))

    def start_in_turn(self, site: int, name: str, args: list[object], kwargs: dict[str, object]) -> list[Any] | None:
        """Starts a call for the site's next execution. If the arguments prove wrong, resolve supersedes it."""
        return None if self.run.by_request.setdefault(site, False) else self.foresee(site, (name, args, kwargs))

    def foresee(self, key: object, request: object) -> list[Any] | None:
        """Starts the call, unless another scout has, or the program has already made it."""
        run = self.run
        executions = run.executions.setdefault(key, [])
        index = self.foreseen.get(key)
        if index is None:
            index = run.made.get(key, 0)
            while index and executions[index - 1][MADE_AT] > self.set_out:
                index -= 1
        self.foreseen[key] = index + 1
        if index < len(executions):
            return executions[index]
        handle = run.host["__host_prepare__"](lambda: request)
        run.started += 1
        executions.append([handle, run.round, 0, None if handle else LOST])
        return executions[-1]

    def value(self, call: list[Any]) -> object:
        if call[OUTCOME] is None:
            call[OUTCOME] = LOST if call[MADE_AT] else self.run.host["__host_peek__"](call[HANDLE])
        succeeded, value = call[OUTCOME]
        return value if succeeded else self.give_up()

    def each(self, items: Any, body: Callable[[object], Any]) -> list[list[Any]]:
        """Begins the body for each item. Those that don't fit in this round are left to a scout of their own."""
        rest = iter(items)
        rows: list[list[Any]] = []
        if not self.begin(rest, body, rows):
            rows.append([None, None])
            self.run.scouts.append(self.overflow(rest, body))
        return rows

    def begin(self, items: Iterator[object], body: Callable[[object], Any], rows: list[list[Any]]) -> bool:
        run = self.run
        while run.started < CALLS_A_ROUND and run.items < ITEMS_A_ROUND:
            item = next(items, LOST)
            if item is LOST:
                return True
            run.items += 1
            try:
                rounds = body(item)
                rows.append([rounds, rounds and next(rounds)])
            except Exception:
                rows.append([None, None])
        return False

    def overflow(self, items: Iterator[object], body: Callable[[object], Any]) -> Iterator[None]:
        rows: list[list[Any]] = []
        while not self.begin(items, body, rows) or any(row[0] for row in rows):
            yield
            self.advance(rows)
            rows = [row for row in rows if row[0]]

    def advance(self, rows: list[list[Any]]) -> None:
        for row in rows:
            try:
                row[1] = row[0] and next(row[0], LOST)
            except Exception:
                row[1] = LOST
            if row[1] is LOST:
                row[0] = row[1] = None

    def gather(self, rows: list[list[Any]]) -> list[object]:
        return [result for row in rows for result in row[1]]

    def copy(self, value: Any) -> Any:
        """A private copy of plain data. Using any other value might run the program's code."""
        kind = type(value)
        if kind is str or kind is int or kind is float or kind is bool or value is None:
            return value
        if kind is range:
            return self.short(value)
        if kind is list or kind is dict or kind is tuple or kind is set:
            run = self.run
            if len(value) < run.copies + run.calls * COPIES_A_CALL:
                run.copies -= len(value)
                items = [self.copy(item) for item in value]
                return dict(zip(items, map(self.copy, value.values()), strict=True)) if kind is dict else kind(items)
        return self.give_up()

    def short(self, numbers: range) -> range:
        return numbers if len(numbers) <= LONGEST_RANGE else self.give_up()

    def give_up(self) -> Any:
        raise LookupError


def key_of(site: int, args: tuple[object, ...], kwargs: dict[str, object]) -> object:
    try:
        return (site, repr(([*args], kwargs))) if is_plain(args) and (not kwargs or is_plain(kwargs)) else None
    except (RecursionError, ValueError):
        return None


def is_plain(container: Any) -> bool:
    for value in (*container, *container.values()) if type(container) is dict else container:
        kind = type(value)
        if not (kind is str or kind is int or kind is float or kind is bool or value is None) and not (
            (kind is list or kind is dict or kind is tuple) and is_plain(value)
        ):
            return False
    return True


def helpers(host: dict[str, Any], tools: dict[str, str]) -> dict[str, object]:
    run = Run(host)
    return {"__plm_ahead__": run.ahead, "__plm_resolve__": run.resolve}
