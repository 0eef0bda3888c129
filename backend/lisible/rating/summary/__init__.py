"""The level of a whole text or video."""
