"""Correct: tries a failed read once more, and claims only the last attempt."""

from kit.retry import Retry
from kit.route import Route

transform = Route.transform
helpers = Retry.helpers
