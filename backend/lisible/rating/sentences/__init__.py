"""The score of one sentence."""
