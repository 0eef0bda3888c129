"""Every keyword that a release documented keeps working."""

import inspect

import pytest

import lisible
from tests.files import makers

PARAMETERS_OF_FIRST_RELEASE = {
    "rate_sentences": ["sentences", "lang", "scale"],
    "rate_text": ["text", "progress"],
    "rate_file": ["path", "progress"],
    "rate_bytes": ["data", "name", "progress"],
    "rate_video": ["address", "progress"],
    "rate_folder": ["path", "progress"],
    "find_videos": ["lang", "level", "topic", "limit", "progress"],
    "as_json": ["result"],
    "as_csv": ["result"],
    "as_xlsx": ["report", "original"],
}


@pytest.mark.parametrize(("name", "parameters"), PARAMETERS_OF_FIRST_RELEASE.items())
def test_documented_parameters_exist(name, parameters):
    assert set(parameters) <= set(inspect.signature(getattr(lisible, name)).parameters)


@pytest.mark.parametrize("keyword", ["report", "result"])
def test_as_xlsx_accepts_both_keywords(keyword):
    original = makers.xlsx([["phrase"], ["Il pleut."]])
    report = lisible.rate_bytes(original, "a.xlsx")
    workbook = lisible.as_xlsx(**{keyword: report}, original=original)
    assert lisible.rate_bytes(workbook, "a.xlsx").table.columns == ["phrase", "level", "score"]


def test_as_xlsx_requires_exactly_one_result():
    report = lisible.rate_text("Il pleut.")
    with pytest.raises(TypeError, match="not both"):
        lisible.as_xlsx(report, report=report)
    with pytest.raises(TypeError, match="requires"):
        lisible.as_xlsx()
