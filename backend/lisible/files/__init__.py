"""Reads what users bring: subtitles, tables and documents, and reports on them."""
