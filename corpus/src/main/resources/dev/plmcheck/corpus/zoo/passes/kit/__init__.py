"""Correct passes as classes, with one method for each safety decision. A faulty pass overrides one of them."""
