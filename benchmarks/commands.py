"""Runs the two contestants, and returns what each reports."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / "target" / "benchmarks"
ZOO = ROOT / "corpus/src/main/resources/dev/plmcheck/corpus/zoo"


def plmcheck(label: str, *options: str) -> Any:
    """The checks of one `plmcheck check`, whose output and findings are left under `label`."""
    folder = OUT / label
    folder.mkdir(parents=True, exist_ok=True)
    report = folder / "checks.json"
    report.unlink(missing_ok=True)
    with (folder / "output.txt").open("w") as output:
        command: list[str | Path] = [ROOT / "plmcheck", "check", *options, "--out", folder, "--json", report]
        subprocess.run(command, stdout=output, stderr=output, check=False)
    return json.loads(report.read_text())["checks"]


def baseline(pass_file: Path, seed: int, seconds: float, timeout: float | None = None) -> Any:
    script = ROOT / "benchmarks/baseline/hypothesis_check.py"
    command = [sys.executable, "-B", str(script), str(pass_file), "--seed", str(seed), "--seconds", str(seconds)]
    OUT.mkdir(parents=True, exist_ok=True)
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, cwd=OUT, timeout=timeout, check=False).stdout)
