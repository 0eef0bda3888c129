import gzip

import pytest

from lisible_export.model_labelled import readers


def test_a_label_finds_its_sentence_however_it_is_spelt(tmp_path, monkeypatch):
    (tmp_path / "unlabelled").mkdir()
    (tmp_path / "unlabelled/fr-plays.txt.gz").write_bytes(
        gzip.compress("Qu’il  parte !\nIl pleut.\n".encode())
    )
    key = readers.key_of("Qu'il parte !")
    (tmp_path / "sentences-fr.tsv").write_text(f"# Labels\n{key}\t3.5\tplays\n{'0' * 12}\t2\tplays\n")
    monkeypatch.setattr(readers, "_FOLDER", tmp_path)
    assert readers.model_labelled_sentences(tmp_path, "fr") == [("Qu'il parte !", 3.5)]


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_written_texts_cover_every_level(lang):
    assert {row.level for row in readers.written_texts(lang)} == {1, 2, 3, 4, 5, 6}
