"""Faulty: admits a program that calls `locals()`, which shows the handles."""

from kit.prepare import Prepare


class Faulty(Prepare):
    reflection = Prepare.reflection - {"locals"}


transform = Faulty.transform
