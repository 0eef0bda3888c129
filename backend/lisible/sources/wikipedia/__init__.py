"""Fetches revisions of Wikipedia articles, and reports on how hard they are to read."""
