"""Faulty: admits a program that calls `exec`, which can rebind a tool's name."""

from kit.prepare import Prepare


class Faulty(Prepare):
    reflection = Prepare.reflection - {"exec"}


transform = Faulty.transform
