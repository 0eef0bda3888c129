"""Trains and evaluates the word model."""
