"""Measures models on labelled sets, beside baselines."""
