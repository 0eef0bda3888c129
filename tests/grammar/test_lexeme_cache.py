"""The lexeme cache is trimmed while other threads add to it."""

import sys
from itertools import count

import numpy as np

from lisible.rating.grammar.lexemes import Lexemes


def lemmatize(lexemes, sentence):
    tokens = lexemes.cut([sentence])
    return next(tokens.read(np.zeros(len(tokens.rows), np.intp))).uses


def trim_with_concurrent_insert(lexemes, line_number):
    """Run `earliest`, and emulate a thread switch before its `line_number`th executed line."""
    executed_lines, inserted = count(), []

    def trace(frame, event, _):
        if event == "line" and next(executed_lines) == line_number:
            inserted.extend(lemmatize(lexemes, "cormoran"))
        return trace if frame.f_code is Lexemes.earliest.__code__ else None

    previous_trace = sys.gettrace()
    sys.settrace(trace)
    try:
        return lexemes.earliest(10), inserted
    finally:
        sys.settrace(previous_trace)


def test_trimming_is_consistent_at_every_thread_switch():
    for line_number in count():
        lexemes = Lexemes(
            "fr", ["NOUN"], lambda spelling: (spelling, (1, 1, 1)), lambda spelling, _: spelling.form
        )
        lemmatize(lexemes, "chat chien")
        trimmed, inserted = trim_with_concurrent_insert(lexemes, line_number)
        assert lemmatize(trimmed, "loutre cormoran chat") == ["loutre", "cormoran", "chat"]
        if not inserted:
            break
    assert line_number > 5
