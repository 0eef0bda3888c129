"""Fetches the training data from pinned public addresses, and converts it."""
