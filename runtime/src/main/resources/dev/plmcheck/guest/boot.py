"""Evaluated first in each context: the host has no other way to give it modules."""

import builtins
import sys


def define(name: str, source: str) -> object:
    module = sys.modules[name] = type(sys)(name)
    # With builtins of its own, a module works whatever a program does to the real ones.
    vars(module).update({key: value for key, value in vars(builtins).items() if key[0] != "_" and key in source})
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module
