"""The lemma and level of words."""
