"""A readability grade, in any of a hundred languages."""
