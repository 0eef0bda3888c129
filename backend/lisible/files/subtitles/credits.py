"""Recognises the cues in which subtitlers sign their work, or sites advertise."""

import re

_CRAFT = r"sub(?:title[sd]?|titling|s|bed)|caption(?:s|ed|ing)|(?:re-?)?sync\w*|sous-titr\w+"
_HELP = (
    r"corrected|corrections?|fixed|encoded|ripped|created|edited|improved|provided|uploaded|reviewed|made"
    r"|translat\w+|transcri\w+|reviewer|tradu\w+|adaptation|relect\w+|révis\w+|corrigés?|réalisés?|faits"
)
_LINK = r"[\s,&/]++(?:(?:and|et|&) )?"
_BY = r"(?: (?:by|par)\b| ?:)"
_SIGNATURE = re.compile(
    rf"^\W*+(?:[A-Z]\w+ )?(?i:(?:(?:{_HELP}){_LINK}){{0,2}}(?:{_CRAFT})"
    rf"(?:{_LINK}(?:{_HELP}|{_CRAFT})){{0,3}}{_BY})"
    r"|^\W*+(?:Sous-titrage|SOUS-TITRAGE) (?:[A-Z]|par)"
)
# A lecture may say these too, so they count only in the first and last cues.
_OUTER_SIGNATURE = re.compile(
    rf"^(?:The [Ee]nd)?\W*+(?=[A-Z])(?i:(?:{_HELP})(?:{_LINK}(?:{_HELP}|lyrics)){{0,2}}{_BY})"
    r"|^(?:[\d.]+ English|(?i:english)\W+(?:SDH|HOH))$"
)
_ADVERTISEMENT = re.compile(
    r"opensubtitles|addic7ed|subscene|podnapisi|allsubs|titlovi|yify|yts\.[a-z]{2}|amara\.org|osdb\.link"
    r"|tvsubtitles|sous-titres\.eu|advertise your product|become vip member|rate this subtitle"
    r"|best watched using",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"(?:https?://|www\.|@)\w|\w\.(?:com|org|net)\b")
_BARE_ADDRESS = re.compile(r"^(?:visit:? )?(?:https?://\S++|www\.\S++|\w*+@[\w.]++|[\w.]+\.com)\s*+$", re.M)
_LONGEST_CREDIT = 300


def is_credit(text: str, is_outer: bool) -> bool:
    """`is_outer`: whether the cue is among the first or last."""
    text = text.strip()
    if len(text) > _LONGEST_CREDIT:
        return False
    if _ADVERTISEMENT.search(text) or (not text[:1].islower() and _SIGNATURE.match(text)):
        return True
    if _OUTER_SIGNATURE.match(text) and (is_outer or _ADDRESS.search(text)):
        return True
    return bool(_BARE_ADDRESS.search(text) if is_outer else text[:1] == "@" and _BARE_ADDRESS.fullmatch(text))
