"""Measures the plain words that explain hard ones."""
