"""Evaluated first in each context: the host has no other way to give it modules."""

import sys


def define(name: str, source: str) -> object:
    module = sys.modules[name] = type(sys)(name)
    exec(compile(source, f"<{name}>", "exec"), vars(module))
    return module
