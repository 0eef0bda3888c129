"""Trains the taggers: a fine-tuned encoder tags plain text, and a small network learns from it."""
