import json

from lisible.rating.summary.texts import TextCalibration
from lisible_export.texts.calibration import calibrate


def test_texts_are_calibrated_without_the_sets_that_cannot_be_gathered(tmp_path, capsys):
    table = calibrate(tmp_path, tmp_path / "calibration.json")
    assert "Fitting without en-cambridge.jsonl" in capsys.readouterr().err
    assert "en, model-written, 90" in table
    for fields in json.loads((tmp_path / "calibration.json").read_bytes()).values():
        sums = TextCalibration(**fields).sums
        assert sums == sorted(set(sums))
