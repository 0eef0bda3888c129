"""Calibrates the level of speech on labelled films."""
