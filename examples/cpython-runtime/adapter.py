"""A runtime for plmcheck to test: CPython, a future table of its own, and a pass file.

plmcheck check --pass 'runtime:python3 adapter.py my_pass.py'
"""

import ast
import os
import runpy
import sys
import traceback
import warnings
from functools import partial
from types import CodeType
from typing import Any

from execution import Execution
from probes import Probes
from wire import Message, Wire


class Program:
    """One source, compiled for both modes. plmcheck runs it in many worlds before it sends the next."""

    def __init__(self, request: Message, transform: Any, filename: str) -> None:
        self.source, self.tools = request["source"], request["tools"]
        plain = ast.parse(self.source)
        rewritten = ast.fix_missing_locations(transform(ast.parse(self.source), dict(self.tools)))
        self.changed = ast.dump(rewritten, include_attributes=True) != ast.dump(plain, include_attributes=True)
        self.text = ast.unparse(rewritten)
        self.hidden = sorted(identifiers(rewritten) - identifiers(plain))
        self.code = {"sequential": compiled(plain, filename), "rewritten": compiled(rewritten, filename)}


def identifiers(tree: ast.AST) -> set[str]:
    fields = (getattr(node, field, None) for node in ast.walk(tree) for field in ("id", "arg", "name", "attr"))
    return {name for name in fields if isinstance(name, str)}


def compiled(tree: ast.Module, filename: str) -> CodeType:
    code: CodeType = compile(ast.fix_missing_locations(Probes().visit(tree)), filename, "exec", dont_inherit=True)
    return code


class Runtime:
    def __init__(self, wire: Wire, pass_file: dict[str, Any]) -> None:
        self.wire, self.pass_file = wire, pass_file
        self.describe: dict[str, Any] = {}
        self.latest: Program | None = None

    def hello(self, request: Message) -> None:
        exec(request["describe"], self.describe)
        without = [] if sys.version_info >= (3, 12) else ["3.12"]
        self.wire.send({"facets": ["value", "exception", "mutation", "speculation"], "without": without})

    def rewrite(self, request: Message) -> None:
        try:
            compile(request["source"], "<source>", "exec", dont_inherit=True)
        except SyntaxError as error:
            self.wire.send({"unsupported": f"this Python cannot compile it: {error.msg}"})
            return
        try:
            program = self.program(request)
            self.wire.send({"changed": program.changed or "helpers" in self.pass_file, "source": program.text})
        except Exception as error:
            self.wire.send({"error": f"{type(error).__name__}: {error}"})

    def run(self, request: Message) -> None:
        program, mode = self.program(request), request["mode"]
        execution = Execution(self.wire, request, partial(self.describe["Description"], None, program.hidden))
        helpers = self.pass_file.get("helpers") if mode == "rewritten" else None
        if "import" not in program.source or not hasattr(os, "fork"):
            self.wire.send(execution.run(program.code[mode], helpers))
        elif child := os.fork():  # What a program does to a module must not reach the next run.
            if os.waitpid(child, 0)[1]:
                sys.exit("the program's process crashed")
        else:
            try:
                self.wire.send(execution.run(program.code[mode], helpers))
                os._exit(0)
            finally:
                traceback.print_exc()
                os._exit(1)

    def program(self, request: Message) -> Program:
        if not self.latest or (self.latest.source, self.latest.tools) != (request["source"], request["tools"]):
            transform = self.pass_file.get("transform", lambda tree, tools: tree)
            self.latest = Program(request, transform, self.describe["PROGRAM"])
        return self.latest


def main() -> None:
    warnings.simplefilter("ignore")  # A warning is shown only once, so two runs would differ.
    wire = Wire()
    pass_file = {}
    if len(sys.argv) > 1:
        sys.path.append(os.path.dirname(sys.argv[1]))
        pass_file = runpy.run_path(sys.argv[1], run_name="plmcheck_pass")
    runtime = Runtime(wire, pass_file)
    while True:
        request = wire.receive()
        {"hello": runtime.hello, "rewrite": runtime.rewrite, "run": runtime.run}[request["op"]](request)


if __name__ == "__main__":
    main()
