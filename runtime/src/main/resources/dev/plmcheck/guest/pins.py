"""Makes clocks and chance the same in every run. Loaded only for a program that may use them.

It replaces what the built-in modules offer, so `random`, `datetime`, `uuid` and `secrets` load pinned.
"""

from __future__ import annotations

import _random
import posix
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

NANOS = 10**9
START = 1_736_942_400 * NANOS  # 2025-01-15 12:00 UTC
# The clock stands still, so that a pass may read it once more or once less. Only a loop that waits reads it so often.
READS_UNTIL_IT_MOVES = 1000

Generator = _random.Random
gmtime, strftime, asctime, time_ns, urandom = time.gmtime, time.strftime, time.asctime, time.time_ns, posix.urandom


class Clock:
    """Its bound methods stand in for built-in functions, which a class that holds one does not bind either."""

    def __init__(self) -> None:
        self.reset(None)

    def reset(self, live_host: Any) -> None:
        self.now, self.reads, self.live_host = START, 0, live_host

    def nanoseconds(self) -> int:
        if self.live_host is not None:
            return time_ns()
        self.reads += 1
        if self.reads > READS_UNTIL_IT_MOVES:
            self.now += NANOS // 10
        return self.now

    def seconds(self) -> float:
        return self.nanoseconds() / NANOS

    def sleep(self, seconds: float, /) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self.now += round(seconds * NANOS)
        if self.live_host is not None:
            self.live_host.sleep(round(seconds * NANOS))

    def gmtime(self, seconds: float | None = None, /) -> time.struct_time:
        return gmtime(self.seconds() if seconds is None else seconds)

    def ctime(self, seconds: float | None = None, /) -> str:
        return asctime(self.gmtime(seconds))

    def asctime(self, moment: Any = None, /) -> str:
        return asctime(moment or self.gmtime())

    def strftime(self, pattern: str, moment: Any = None, /) -> str:
        return strftime(pattern, moment or self.gmtime())


class Entropy:
    def __init__(self) -> None:
        self.stream = Generator()
        self.reset(False)

    def reset(self, is_live: bool) -> None:
        self.stream.seed(0)
        self.seeds, self.is_live = 0, is_live

    def urandom(self, size: int, /) -> bytes:
        return urandom(size) if self.is_live else self.stream.getrandbits(8 * size).to_bytes(size)


class Seeded(Generator):
    """The base of random.Random. The first to be given no seed is the module's own generator."""

    def seed(self, value: Any = None, /) -> None:
        if value is None and not entropy.is_live:
            value = entropy.seeds = entropy.seeds + 1
        super().seed(value)


def install() -> None:
    for name in ("time", "monotonic", "perf_counter", "process_time", "thread_time"):
        vars(time).update({name: clock.seconds, name + "_ns": clock.nanoseconds})
    vars(time).update(
        sleep=clock.sleep,
        gmtime=clock.gmtime,
        localtime=clock.gmtime,
        ctime=clock.ctime,
        asctime=clock.asctime,
        strftime=clock.strftime,
    )
    vars(_random).update(Random=Seeded)
    for module in (posix, sys.modules.get("os", posix)):
        vars(module).update(urandom=entropy.urandom)
    sys.modules.pop("random", None)  # A library may have loaded it already, on the old base.


def reset(live_host: Any) -> None:
    """Leaves each module that earlier runs loaded as a first import would. With a host, the run is not pinned."""
    clock.reset(live_host)
    entropy.reset(live_host is not None)
    modules = sys.modules
    if "random" in modules:
        modules["random"].seed()
    if "uuid" in modules:
        vars(modules["uuid"]).update(_node=None, _last_timestamp=None)
    if "os" in modules:
        modules["os"].environ.clear()
        modules["os"].environ.update(environment)


clock, entropy = Clock(), Entropy()
environment = {key.decode(): value.decode() for key, value in posix.environ.items()}
install()
