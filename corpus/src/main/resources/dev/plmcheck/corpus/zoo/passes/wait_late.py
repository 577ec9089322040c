"""Correct: submits each read where it stands, and waits for a run of them at its end."""

from kit.sink import Sink

transform = Sink.transform
