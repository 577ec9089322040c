"""Keeps a Python tool that filters standard input loaded, so that each program costs no new process.

plmcheck check --pass 'jsonl:python3 serve.py black --quiet -'
"""

import io
import json
import runpy
import sys


class Capture(io.BytesIO):
    def close(self) -> None:
        """A tool may close its output, which has yet to be read."""


def rewrite(command: list[str], source: str) -> dict[str, str]:
    output = Capture()
    sys.argv = list(command)
    sys.stdin = io.TextIOWrapper(io.BytesIO(source.encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(output, "utf-8", write_through=True)
    try:
        runpy.run_module(command[0], run_name="__main__")
    except SystemExit as ending:
        if ending.code:
            return {"error": f"{command[0]} exited with {ending.code}"}
    except Exception as error:
        return {"error": f"{type(error).__name__}: {error}"}
    return {"source": output.getvalue().decode()}


def main() -> None:
    command, requests, answers = sys.argv[1:], sys.stdin, sys.stdout
    for line in requests:
        print(json.dumps(rewrite(command, json.loads(line)["source"])), file=answers, flush=True)


if __name__ == "__main__":
    main()
