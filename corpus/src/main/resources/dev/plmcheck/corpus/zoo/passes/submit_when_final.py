"""Correct: submits each read as soon as its arguments are final, and materializes it where it was."""

from kit.submit import Submit

transform = Submit.transform
