"""Serves one pass file from a CPython process: a line of JSON in, a line of JSON out.

The first line in holds the source of pass_file.py and the arguments of its PassFile.
"""

import ast
import json
import os
import sys
from typing import Any

FIELDS = {
    kind: (kind.__name__, kind._fields + kind._attributes)
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
}


def encode(value: Any) -> object:
    """A node as {kind: [fields]}."""
    try:
        name, fields = FIELDS[type(value)]
    except KeyError:
        base = next((kind for kind in type(value).__mro__ if kind in FIELDS), None)
        if base is None:
            return {type(value).__name__: [repr(value)]}
        name, fields = FIELDS[base]
    return {name: [*map(value.__dict__.get, fields)]}


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # The pass may print, or read, without breaking in.
    os.dup2(2, 1)
    write = json.JSONEncoder(default=encode, check_circular=False, separators=(",", ":")).encode

    def reply(message: object) -> None:
        try:
            text = write(message)
        except (RecursionError, ValueError, TypeError) as error:
            text = write(("failed", f"returned a tree that is cyclic or malformed: {error}"))
        replies.write(text.encode() + b"\n")
        replies.flush()

    loader, *arguments = json.loads(requests.readline())
    names: dict[str, Any] = {}
    exec(loader, names)
    sys.argv = arguments[1:2]
    loaded = names["PassFile"](*arguments)
    reply({"fault": loaded.fault, "helpers": loaded.has_helpers, "fields": dict(FIELDS.values())})
    for line in requests:
        reply(loaded.rewrite(*json.loads(line)))


if __name__ == "__main__":
    main()
