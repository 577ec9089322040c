"""The connection to plmcheck: a line of JSON out, a line of JSON back."""

import json
import os
from typing import Any

Message = dict[str, Any]


class Wire:
    def __init__(self) -> None:
        self.incoming, self.outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)  # A pass may print, or a program read, without breaking in.
        os.dup2(2, 1)

    def receive(self) -> Message:
        line = self.incoming.readline()
        if not line:
            os._exit(0)  # plmcheck is done. A program could catch SystemExit.
        message: Message = json.loads(line)
        return message

    def send(self, message: Message) -> None:
        self.outgoing.write(json.dumps(message).encode() + b"\n")
        self.outgoing.flush()

    def ask(self, op: str, **fields: object) -> Message:
        self.send({"op": op, **fields})
        return self.receive()
