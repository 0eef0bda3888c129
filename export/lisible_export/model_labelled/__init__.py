"""Levels that a language model gave, and the readers that find their texts in a data folder."""
