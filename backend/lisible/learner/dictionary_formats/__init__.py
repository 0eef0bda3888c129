"""Reads WikDict, StarDict and Yomitan dictionaries. Their content becomes plain text."""
