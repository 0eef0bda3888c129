"""Subtitle files and caption tracks, from bytes to spoken sentences with their times."""

from lisible.files.subtitles.formats import subtitle_format
from lisible.files.subtitles.reader import Subtitles, read_subtitles

__all__ = ["Subtitles", "read_subtitles", "subtitle_format"]
