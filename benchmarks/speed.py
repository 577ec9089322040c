"""Times plmcheck beside one copy of the baseline for each core, and prints the ratios.

python3 benchmarks/speed.py [--seconds 60]

This Python needs Hypothesis. plmcheck's rates count only the programs that the pass rewrote, over wall time that
includes its start-up. The baseline's count every program, each of which is one comparison.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from commands import OUT, ROOT, ZOO, baseline, plmcheck

PASS_FILE = ZOO / "passes" / "prepare_early.py"
SUMMARY = re.compile(
    r"plm: (?P<verdict>\w+).*?(?P<rewritten>\d+) rewritten; (?P<meanLines>[\d.]+).*?(?P<comparisons>\d+) compared",
    re.DOTALL,
)
STARTS = 5
# As docs/junit.md gives them.
JUNIT_FLAGS = (
    "-XX:+UseParallelGC -Xms512m -XX:Tier3DelayOn=1 -XX:Tier3DelayOff=0 -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000"
)


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, cwd=OUT, check=True).stdout


def from_command_line(seconds: int, *options: str) -> Any:
    return plmcheck("speed", *options, "--no-corpus", "--time", f"{seconds}s")[0]


def from_junit(seconds: int, classpath: str, *flags: str) -> Any:
    """In a JVM as Surefire starts one."""
    summary = output("java", *flags, "-cp", classpath, "dev.plmcheck.benchmarks.ThroughJUnit", f"{seconds}s")
    return SUMMARY.search(summary.replace(",", ""))


def timed(work: Callable[[], Any]) -> tuple[Any, float]:
    began = time.perf_counter()
    return work(), time.perf_counter() - began


def start_up(classpath: str) -> str:
    program = OUT / "three_lines.py"
    program.write_text('book = lookup("book")\npen = lookup("pen")\nresult = book + pen\n')
    commands: list[list[str | Path]] = [
        [ROOT / "plmcheck", "run", program],
        ["java", "-cp", classpath, "dev.plmcheck.benchmarks.BareContext"],
    ]
    rounds = [[timed(partial(output, *command))[1] for command in commands] for _ in range(STARTS)]
    ours, bare = map(statistics.median, zip(*rounds, strict=True))
    return f"`plmcheck run` takes {ours:.2f} s, {ours / bare:.2f}x the {bare:.2f} s of a bare GraalPy context"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    seconds = parser.parse_args().seconds
    plmcheck("build", "--no-corpus", "--programs", "1")
    classpath = output(ROOT / "benchmarks/passes/run", "classpath").strip()
    cores = os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        reports = list(pool.map(lambda seed: baseline(PASS_FILE, seed, seconds), range(cores)))
    theirs = sum(report["programs"] / report["seconds"] for report in reports)

    pass_file = partial(from_command_line, seconds, "--pass", str(PASS_FILE))
    paths = {
        "`plm`, from the command line": partial(from_command_line, seconds),
        "`plm`, from JUnit": partial(from_junit, seconds, classpath),
        "`plm`, from JUnit with JVM flags": partial(from_junit, seconds, classpath, *JUNIT_FLAGS.split()),
        "a pass file with `--python`": partial(pass_file, "--python", sys.executable),
        "a pass file on the embedded GraalPy": pass_file,
    }
    print("| path | programs a second | comparisons a second | mean lines |", "| ---" * 4 + " |", sep="\n")
    print(f"| the baseline, {cores} copies | {theirs:.0f} | {theirs:.0f} | {reports[0]['meanLines']} |")
    for path, search in paths.items():
        check, wall = timed(search)
        if check["verdict"] != "equivalent":
            sys.exit(f"{path} was {check['verdict']}")
        rates = [int(check[count]) / wall for count in ("rewritten", "comparisons")]
        cells = " | ".join(f"{rate:.0f} ({rate / theirs:.2f}x)" for rate in rates)
        print(f"| {path} | {cells} | {float(check['meanLines']):.1f} |", flush=True)
    print(f"\n{start_up(classpath)}")


if __name__ == "__main__":
    main()
