"""Measures how well structures and expressions are found."""
