"""Putting Lisible in place on a computer, and checking that it is."""
