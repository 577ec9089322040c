"""Correct: prepares each call that a statement is sure to make, in any of the three spellings."""

from kit.prepare import Prepare

transform = Prepare.transform
