"""Shows each finding of docs/commands.md on this CPython, with no part of plmcheck involved."""

import subprocess
import sys

RUFF = "ruff check --isolated --target-version py312 --fix-only --silent"
PYUPGRADE = f"{sys.executable} -m pyupgrade --py312-plus --exit-zero-even-if-changed"
AUTOFLAKE = f"{sys.executable} -m autoflake --remove-unused-variables"

HANDLER = "x = 1\ntry:\n    1 / 0\nexcept Exception as x:\n    pass\nprint('x' in dir())"
SWAPPED = "x = '{1} {0}'.format(print(1), print(2))"
LOCAL = "x = 1\ndef f():\n    print(x)\n    x = 0\nf()"
FINDINGS = [
    (f"{RUFF} --select F841", HANDLER.replace("'x' in dir()", "x")),
    (f"{RUFF} --select SIM105 --unsafe-fixes", HANDLER),
    (f"{RUFF} --select UP030 --unsafe-fixes", SWAPPED),
    (f"{RUFF} --select F841 --unsafe-fixes", "def f():\n    y = len('')\n    len = 0\nf()"),
    (f"{RUFF} --select B006 --unsafe-fixes", "def f(x=[]):\n    x.append(1)\n    print(x)\nf()\nf()"),
    (f"{RUFF} --select E731 --unsafe-fixes", "f = lambda: 1\nprint(f.__name__)"),
    (f"{RUFF} --select B007 --unsafe-fixes", "for i in [1]:\n    pass\nprint('i' in dir())"),
    (PYUPGRADE, SWAPPED),
    (AUTOFLAKE, LOCAL),
    (AUTOFLAKE, "def f():\n    x = undefined\nf()"),
]


def behaviour(source: str) -> str:
    run = subprocess.run([sys.executable, "-c", source], capture_output=True, text=True)
    return " | ".join(run.stdout.splitlines() + run.stderr.splitlines()[-1:]) or "nothing"


def is_confirmed(command: str, source: str) -> bool:
    tool = subprocess.run([*command.split(), "-"], input=source + "\n", stdout=subprocess.PIPE, text=True, check=True)
    before, after = behaviour(source), behaviour(tool.stdout)
    print(f"{command}\n  before  {before}\n  after   {after if after != before else 'THE SAME'}")
    return before != after


if __name__ == "__main__":
    confirmed = [is_confirmed(*finding) for finding in FINDINGS]
    sys.exit(not all(confirmed))
