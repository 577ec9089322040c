"""Correct: lifts calls out of expressions, with everything to their left, and prepares them early."""

from kit.lift import Lift

transform = Lift.transform
