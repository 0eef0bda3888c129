"""The languages that get a readability score: those the encoder was pretrained on, by Wikipedia's codes."""

import unicodedata
from collections import Counter

from lisible.errors import LisibleError
from lisible.languages import primary_subtag
from lisible.text.detect import Detector, judge_block

_TABLE = """
af Afrikaans, am Amharic, ar Arabic, as Assamese, az Azerbaijani, be Belarusian, bg Bulgarian, bn Bengali,
br Breton, bs Bosnian, ca Catalan, cs Czech, cy Welsh, da Danish, de German, el Greek, en English,
eo Esperanto, es Spanish, et Estonian, eu Basque, fa Persian, fi Finnish, fr French, fy West Frisian,
ga Irish, gd Scottish Gaelic, gl Galician, gu Gujarati, ha Hausa, he Hebrew, hi Hindi, hr Croatian,
hu Hungarian, hy Armenian, id Indonesian, is Icelandic, it Italian, ja Japanese, jv Javanese, ka Georgian,
kk Kazakh, km Khmer, kn Kannada, ko Korean, ku Kurdish, ky Kyrgyz, la Latin, lo Lao, lt Lithuanian,
lv Latvian, mg Malagasy, mk Macedonian, ml Malayalam, mn Mongolian, mr Marathi, ms Malay, my Burmese,
ne Nepali, nl Dutch, no Norwegian, om Oromo, or Odia, pa Punjabi, pl Polish, ps Pashto, pt Portuguese,
ro Romanian, ru Russian, sa Sanskrit, sd Sindhi, si Sinhala, simple Simple English, sk Slovak, sl Slovene,
so Somali, sq Albanian, sr Serbian, su Sundanese, sv Swedish, sw Swahili, ta Tamil, te Telugu, th Thai,
tl Tagalog, tr Turkish, ug Uyghur, uk Ukrainian, ur Urdu, uz Uzbek, vi Vietnamese, xh Xhosa, yi Yiddish,
zh Chinese
"""

NAMES: dict[str, str] = dict(entry.strip().split(" ", 1) for entry in _TABLE.split(","))
# Ranking accuracy is known on pairs of articles in these. Elsewhere a grade is rough.
MEASURED = frozenset({"de", "en", "fr", "simple"})

_OTHER_TAGS = {"nb": "no", "nn": "no", "fil": "tl", "iw": "he", "in": "id"}
# Each script, as its letters' names begin, with its language where only one is likely.
# Kana precede CJK, which Japanese also uses.
_SCRIPTS: dict[str, str | None] = {
    **{"Hiragana": "ja", "Katakana": "ja", "Hangul": "ko", "CJK": "zh", "Greek": "el", "Hebrew": "he"},
    **{"Armenian": "hy", "Georgian": "ka", "Ethiopic": "am", "Thai": "th", "Lao": "lo", "Khmer": "km"},
    **{"Myanmar": "my", "Bengali": "bn", "Gujarati": "gu", "Gurmukhi": "pa", "Kannada": "kn", "Oriya": "or"},
    **{"Malayalam": "ml", "Sinhala": "si", "Tamil": "ta", "Telugu": "te"},
    **dict.fromkeys(("Cyrillic", "Arabic", "Devanagari", "Latin")),
}
_LEAST_SHARE_OF_SCRIPT = 0.15


def supported_code(tag: str) -> str:
    """The code for a tag such as `pt-BR`."""
    code = primary_subtag(tag)
    return listed_code(_OTHER_TAGS.get(code, code))


def listed_code(code: str) -> str:
    if code not in NAMES:
        message = f"Readability is not scored in “{code[:20]}”. `lisible wiki --languages` lists the codes."
        raise LisibleError("unsupported_language", message)
    return code


def guess_code(sample: str, detector: Detector) -> str | None:
    """None where the script can be read but does not tell its languages apart."""
    scripts: Counter[str] = Counter()
    for letter, count in Counter(filter(str.isalpha, sample)).items():
        scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    for script, code in _SCRIPTS.items():
        if scripts[script.upper()] < _LEAST_SHARE_OF_SCRIPT * scripts.total():
            continue
        if script != "Latin":
            return code
        guess = judge_block([detector.weigh(sample)], None)
        guess = _OTHER_TAGS.get(guess, guess)
        return guess if guess in NAMES else None
    raise LisibleError("unsupported_language", "Readability is not scored in this text's script.")
