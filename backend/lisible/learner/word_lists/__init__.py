"""Reads a list of words as people keep them: typed, in a spreadsheet, or exported from another program.

Bytes go in and lemmas come out. Nothing here touches the learner's file.
"""

from lisible.learner.word_lists.reading import WordList, read_word_list

__all__ = ["WordList", "read_word_list"]
