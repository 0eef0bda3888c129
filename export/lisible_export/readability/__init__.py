"""Trains the multilingual readability ranker."""
