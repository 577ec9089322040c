"""What a pass author would write instead of adopting plmcheck: Hypothesis on CPython.

    python3 hypothesis_check.py PASS.py [--seconds 10] [--seed 0]

Prints one JSON line. Exits 1 when it finds a divergence. Uses one core.
"""

import argparse
import contextlib
import json
import os
import sys
import time
from typing import Any

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from reference import PassFile, Subject, World, load_pass

PRELUDE = ["a, b, c = 1, 2, 3", "xs = [1, 2, 3]", "ys = xs"]
NUMBER = st.sampled_from(["a", "b", "c"])
LIST = st.sampled_from(["xs", "ys"])
KEY = st.sampled_from(['"book"', '"shipping"', '"pen"'])
DIGIT = st.integers(0, 3).map(str)


def form(template: str, *parts: st.SearchStrategy) -> st.SearchStrategy:
    return st.tuples(*parts).map(lambda drawn: template.format(*drawn))


ARGUMENT = st.one_of(
    NUMBER, DIGIT, form("{}[0]", LIST), form("{}.pop()", LIST), st.sampled_from(['inputs["n"]', 'inputs["absent"]'])
)
CALL = st.one_of(
    form('tool("lookup", key={})', KEY),
    form('tool("echo", value={})', ARGUMENT),
    form('tool("get", key={})', KEY),
    form('tool("incr", key={})', KEY),
)
TEST = st.one_of(st.just('inputs["flag"]'), form("{} > {}", NUMBER, DIGIT))
EXPRESSION = st.one_of(
    CALL,
    DIGIT,
    form("{} + {}", ARGUMENT, st.one_of(NUMBER, CALL)),
    form("{} and {}", TEST, CALL),
    form("{} if {} else {}", CALL, TEST, DIGIT),
)
SIMPLE = st.one_of(
    form("{} = {}", NUMBER, CALL),
    form("{} = {}", NUMBER, EXPRESSION),
    form("{} += {}", NUMBER, EXPRESSION),
    form('{} = tool("echo", value={})', LIST, LIST),
    form('{} = [tool("echo", value=v) for v in {}]', LIST, LIST),
    form("{}.append({})", LIST, NUMBER),
    form('tool("put", key={}, value={})', KEY, NUMBER),
    form("print({})", NUMBER),
    CALL,
)
KIND = st.sampled_from(["simple"] * 7 + ["if", "try", "for", "def"])
LENGTH = [st.integers(4, 12), st.integers(1, 3), st.integers(1, 2)]


def block(draw: st.DrawFn, depth: int) -> list[str]:
    def body() -> list[str]:
        return ["    " + line for line in block(draw, depth + 1)]

    lines: list[str] = []
    for _ in range(draw(LENGTH[depth])):
        kind = draw(KIND) if depth < 2 else "simple"
        if kind == "if":
            lines += [f"if {draw(TEST)}:", *body()]
            if draw(st.booleans()):
                lines += ["else:", *body()]
        elif kind == "try":
            lines += ["try:", *body(), "except RuntimeError:", *body()]
            if draw(st.booleans()):
                lines += [draw(st.sampled_from(["else:", "finally:"])), *body()]
        elif kind == "for":
            lines.append(f"for {draw(NUMBER)} in range({draw(DIGIT)}):")
            if draw(st.booleans()):
                lines += [f"    if {draw(TEST)}:", "        break"]
            lines += body()
        elif kind == "def" and depth == 0:
            lines += ["def helper():", "    global a, b, c, xs, ys", *body(), "helper()"]
        else:
            lines.append(draw(SIMPLE))
    return lines


@st.composite
def programs(draw: st.DrawFn) -> str:
    return "\n".join(PRELUDE + block(draw, 0)) + "\n"


def compare(source: str, pass_file: PassFile, inputs: dict[str, Any], failing_call: int, late: bool) -> str | None:
    try:
        subject = Subject(source, pass_file)
    except Exception:
        return "pass-error"
    failing = frozenset(subject.requests(inputs)[failing_call : failing_call + 1])
    return subject.difference(World(inputs, failing, late))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pass_file")
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    pass_file = load_pass(options.pass_file)
    began = time.perf_counter()
    report: dict[str, Any] = {"programs": 0, "lines": 0, "finding": None}

    def finish() -> None:
        report["seconds"] = round(time.perf_counter() - began, 3)
        report["meanLines"] = round(report.pop("lines") / max(report["programs"], 1), 1)
        print(json.dumps(report), flush=True)
        os._exit(1 if report["finding"] else 0)  # Hypothesis has no time budget to stop on

    @seed(options.seed)
    @settings(
        max_examples=sys.maxsize,
        deadline=None,
        database=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
    )
    @given(programs(), st.booleans(), st.integers(0, 12), st.booleans())
    def equivalent(source: str, flag: bool, failing_call: int, late: bool) -> None:
        elapsed = time.perf_counter() - began
        if not report["finding"]:
            if elapsed > options.seconds:
                finish()
            report["programs"] += 1
            report["lines"] += source.count("\n")
        facet = compare(source, pass_file, {"flag": flag, "n": 2}, failing_call, late)
        if facet:
            report.setdefault("secondsToFind", round(elapsed, 3))
            report["finding"] = {"facet": facet, "source": source}
        assert facet is None

    with contextlib.suppress(AssertionError):
        equivalent()
    finish()


if __name__ == "__main__":
    main()
