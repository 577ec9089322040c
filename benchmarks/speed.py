"""Times plmcheck beside one copy of the baseline for each core, and prints the ratios.

python3 benchmarks/speed.py [--seconds 60]

This Python needs Hypothesis. plmcheck's rates count only the programs that the pass rewrote, over wall time that
includes its start-up. The baseline's count every program, each of which is one comparison.
"""

import argparse
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from commands import ZOO, baseline, plmcheck

PASS_FILE = ZOO / "passes" / "prepare_early.py"
PATHS = {
    "`plm`": ["--pass", "plm"],
    "a pass file with `--python`": ["--pass", str(PASS_FILE), "--python", sys.executable],
    "a pass file on the embedded GraalPy": ["--pass", str(PASS_FILE)],
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60)
    seconds = parser.parse_args().seconds
    plmcheck("build", "--no-corpus", "--programs", "1")
    cores = os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        reports = list(pool.map(lambda seed: baseline(PASS_FILE, seed, seconds), range(cores)))
    theirs = sum(report["programs"] / report["seconds"] for report in reports)

    print("| path | programs a second | comparisons a second | mean lines |", "| ---" * 4 + " |", sep="\n")
    print(f"| the baseline, {cores} copies | {theirs:.0f} | {theirs:.0f} | {reports[0]['meanLines']} |")
    for path, options in PATHS.items():
        began = time.perf_counter()
        [check] = plmcheck("speed", *options, "--no-corpus", "--time", f"{seconds}s")
        wall = time.perf_counter() - began
        if check["verdict"] != "equivalent":
            sys.exit(f"{path} was {check['verdict']}")
        rates = [check[count] / wall for count in ("rewritten", "comparisons")]
        cells = " | ".join(f"{rate:.0f} ({rate / theirs:.2f}x)" for rate in rates)
        print(f"| {path} | {cells} | {check['meanLines']:.1f} |", flush=True)


if __name__ == "__main__":
    main()
