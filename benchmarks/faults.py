"""Scores plmcheck and the baseline on the zoo's faulty passes, one after the other, and prints the ratios.

python3 benchmarks/faults.py [--seeds 1 2 3] [--seconds 10] [--quick]

This Python needs Hypothesis, and hosts the passes for both. The baseline runs on the first seed.
Most of its time goes to the passes that it misses; --quick gives it only those that it caught in the last full run.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from commands import OUT, ZOO, baseline, plmcheck

SECONDS_TO_SHRINK = 60
LAST_CAUGHT = OUT / "faults-baseline.json"


class Catch(NamedTuple):
    seconds_to_find: float
    seconds_to_reduce: float
    lines: int


def by_plmcheck(names: list[str], seed: int, seconds: int) -> dict[str, Catch]:
    passes = [word for name in names for word in ("--pass", str(ZOO / "passes" / f"{name}.py"))]
    options = ["--no-corpus", "--time", f"{seconds}s", "--python", sys.executable, "--seed", str(seed)]
    return {
        name: Catch(finding["secondsToFind"], finding["secondsToReduce"], finding["source"].count("\n"))
        for name, check in zip(names, plmcheck(f"faults-{seed}", *passes, *options), strict=True)
        for finding in check["findings"]
    }


def by_baseline(names: list[str], seed: int, seconds: int) -> dict[str, Catch]:
    def catch(name: str) -> Catch | None:
        try:
            report = baseline(ZOO / "passes" / f"{name}.py", seed, seconds, timeout=seconds + SECONDS_TO_SHRINK)
        except subprocess.TimeoutExpired:  # It has no defence against an endless rewrite.
            return None
        if not report["finding"]:
            return None
        found = report["secondsToFind"]
        return Catch(found, report["seconds"] - found, report["finding"]["source"].count("\n"))

    with ThreadPoolExecutor(os.cpu_count()) as pool:  # Each uses one core.
        return {name: caught for name, caught in zip(names, pool.map(catch, names), strict=True) if caught}


def medians(catches: list[Catch]) -> list[float]:
    return [statistics.median(column) for column in zip(*catches, strict=True)]


def row(label: str, catches: dict[str, Catch], total: int) -> str:
    find, reduce, lines = medians(list(catches.values()))
    longest = max(catch.lines for catch in catches.values())
    return f"| {label} | {len(catches)} of {total} | {find:.2f} s | {reduce:.2f} s | {lines:g} | {longest} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    parser.add_argument("--seconds", type=int, default=10)
    parser.add_argument("--quick", action="store_true")
    options = parser.parse_args()
    names = json.loads((ZOO / "index.json").read_text())["faulty"]
    ours = {seed: by_plmcheck(names, seed, options.seconds) for seed in options.seeds}
    tried = list(json.loads(LAST_CAUGHT.read_text())) if options.quick else names
    theirs = by_baseline(tried, options.seeds[0], options.seconds)
    if not options.quick:
        LAST_CAUGHT.write_text(json.dumps(theirs))

    print("| | caught | median to find | median to reduce | median lines | most lines |", "| ---" * 6 + " |", sep="\n")
    print(row("baseline", theirs, len(names)))
    for seed, catches in ours.items():
        print(row(f"plmcheck, seed {seed}", catches, len(names)))
    for seed, catches in ours.items():
        both = [name for name in catches if name in theirs]
        here, there = medians([catches[name] for name in both]), medians([theirs[name] for name in both])
        print(
            f"seed {seed}: of the {len(both)} that both catch,"
            f" found in {here[0]:.2f} s, {there[0] / here[0]:.1f}x sooner,"
            f" and reduced in {here[1]:.2f} s, {there[1] / here[1]:.1f}x sooner;"
            f" missed: {', '.join(name for name in names if name not in catches) or 'none'}"
        )


if __name__ == "__main__":
    main()
