import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lisible.runtime.encoders import load_encoder
from lisible.runtime.model_folder import ModelSettings
from lisible_export.checkpoints.encoder_files import write_encoder
from tests.export import tiny

AWKWARD = [
    "L’homme qu'il a vu aujourd'hui.",
    "« Bonjour\xa0! » dit-il… C'est-à-dire : peut-être ?",
    "cœur – l'été & co, 1\xa0000 €, M. Martin etc. <b>",
    "``Oui'' un\ndeux\ttrois e\u0301te\u0301 sou\xadple",
    "，。 、”“∶：？《》）！（；１」「０３２５６９７８４．～’…━〈〉【】％",
    "fin </s> <special1> <unk> suite",
    "aaaaaaa essessess lelelele",
    "",
    "anticonstitutionnellement " * 100,
]


@pytest.fixture(scope="module", params=[False, True], ids=["cased", "uncased"])
def both(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("moses")
    theirs = tiny.flaubert_tokenizer(folder, do_lowercase=request.param)
    encoder = write_encoder(theirs, folder)
    ours = load_encoder(
        folder, ModelSettings(name="", langs=[], encoder=encoder, max_tokens=128, padding_id=2, outputs={})
    )
    return (
        lambda text: ours([text])[0],
        lambda text: theirs(text, truncation=True, max_length=128, split_special_tokens=True).input_ids,
    )


def test_sentences_get_the_ids_of_transformers(both):
    ours, theirs = both
    for text in tiny.TEXTS + AWKWARD:
        assert ours(text) == theirs(text), text


@settings(max_examples=200, derandomize=True, deadline=None)
@given(text=st.text("aelsnÉé’'`\" .,-?«»…。．1０\xa0\n") | st.text())
def test_any_text_gets_the_ids_of_transformers(both, text):
    ours, theirs = both
    assert ours(text) == theirs(text)
