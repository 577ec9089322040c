"""Correct: starts a run of calls as one batch through a helper, and takes each outcome in turn."""

from kit.gather import Batches, Gather

transform = Gather.transform
helpers = Batches.helpers
