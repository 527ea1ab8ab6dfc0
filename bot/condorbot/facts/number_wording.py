"""Rewrite the ways in which people type codes as one: a cue, a space and digits."""

from __future__ import annotations

import re
import unicodedata

from condorbot.regex import regex

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven",
    "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = dict(zip((*_SMALL, *_TENS), (*range(20), *range(20, 100, 10)), strict=True))
_SPELT = f"(?:{'|'.join(_VALUES)})"
_SPELT_OUT = regex(
    r"(?i)\b((?:signal|errno|status|code|subcode|return value|exit(?:s|ed)?(?: with)?)"
    rf"(?: is| was)? )((?:(?:one|a) hundred(?: and)? |one[ -](?={_SPELT}))?"
    rf"{_SPELT}(?:[ -]{_SPELT})?)\b"
    r"(?! (?:of|more|by|at a|line|time|job|day|hour|min|sec|way|can|would|should))(?!-)"
)
_GLUED = regex(
    r"(?i)\b(?<!\d\.)(exit|code|status|sig|signal|errno|hold|rc|err|error|kill )-?(?=\d+\b(?!\.\w))"
)
_HOLD_PAIR = regex(
    r"(?i)(\bh[oe]ld(?! for| after| since| codes)[a-z :=(,]{0,24}\d{1,2})"
    r"(?: ?/ ?|,|, (?=\d+\))|:(?=\d\b|\d{3,4}\b)|\.(?=\d\b|\d{3}\b))(?=\d)"
)
_TWO_NAMES_THEN_VALUES = regex(
    r"\b(\w{4,40})(?:, ?|/)(\w{4,40})\)?(?: ?[=:] ?| )\(?(\d+)(?:, ?|[/:])(\d+)"
)
_TALLY = regex(
    r"(?i)\b(?:failed|finished): ?\d+|\b\d{1,9} (?:to|or) \d{1,9} (?=times|jobs|hours|min)"
    r"|\b\d{1,9} out of (?![\w ]{0,12}log)(?:(?:the |my |our )?\d+\b)?|\b[1-9]\d{0,8}x(?= \d)"
)
_CODE_AND_COUNT = regex(r"(?<![\w.:])(\d{1,9})(?: [x\u00d7] |: | = )(\d{1,9})(?=[,;.?]| and |$)")
_THOUSANDS = regex(r"\b([1-4]),(\d{3}),(\d{3}),(\d{3})\b")
_OWN_STATUS = regex(
    r"(?i)(?:(schedd|shadow)|condor_(?:submit|submit_dag|wait|rm|hold|release|qedit))"
    r"(?:'s| keeps| kept| just| is| was| has)* (?:exit|quit|s'arret|(?<!schedd )return)\w*"
    r"(?: (?:with|w/?|avec|le|exit|statu[st]|code|value|was|is))* (?=\d)"
)
_SHELL_SUM = regex(r"\b128 ?\+ ?(\d\d?)\b(?! ?=)")
_TIGHT_LIST = regex(
    r"(?i)\b(?:(?:codes|signals|statuses) \d+(?:[,/]\d+)+|(?:exit|code) \d+(?:[,/]\d+){2,}"
    r"|rc=\d+/(?=[a-z]))"
)
_SAME_AS = (
    (regex(r"(?i)\bcode[- ](\d+) holds\b"), r"hold code \1"),
    (regex(r"(?<=[a-z])\.{2,}(?=\d)"), " "),
    (regex(r"(?i)^(?=\d\d?,? (?:w/ |with )?subcode)"), "hold "),
    (regex(r"(?i)\b(?:not an?|no) (?:hold|signal|errno|exit code)(?=,| but)"), ""),
    (regex(r"(?: not|n't)(?= ,| but)"), ""),  # what is left of a denied number
    (regex(r"(?i)\b(?:(?:what|how) about|(?:i|we) see) (?=\d)"), "and "),
    (regex(r"\bin H\b|(?i:\bcode/sub(?:code)?(?: column)?(?= [a-z ]*\d+/))"), "held"),
)
_CHAT_MARKS = regex(r"(?<!\S)(?:@[a-z][\w.-]*|:[a-z_+-]{2,30}:)(?!\S)")
_PAIR_THEN_HOLD = regex(r"(?i)(?<![\w/])(\d{1,2})/(\d{1,4}) hold\b")


def wordings(text: str) -> list[str]:
    """Two, if it lists codes with counts, since either number of a pair may be the code."""
    text = _SPELT_OUT.sub(_in_digits, unaccented(text)).replace("$?", " rc ")
    text = _CHAT_MARKS.sub("", text)
    if not any(map(str.isdigit, text)):
        return []
    text = _THOUSANDS.sub(r"\1\2\3\4", _TALLY.sub("", text))
    text = _SHELL_SUM.sub(lambda found: str(128 + int(found[1])), text)
    text = _TIGHT_LIST.sub(lambda listed: re.sub("[,/]", ", ", listed[0]), text)
    for pattern, plain in _SAME_AS:
        text = pattern.sub(plain, text)
    text = _OWN_STATUS.sub(lambda own: f"{own[1] or 'condortool'} exitstatus ", text)
    text = _TWO_NAMES_THEN_VALUES.sub(r"\1 \3 \2 \4", text)
    text = _PAIR_THEN_HOLD.sub(r"hold \1/\2", text)
    text = _HOLD_PAIR.sub(r"\1 subcode ", _GLUED.sub(r"\1 ", text))
    if len(_CODE_AND_COUNT.findall(text)) < 2:
        return [text]
    return [_CODE_AND_COUNT.sub(side, text) for side in (r"\1", r"\2")]


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    plain = unicodedata.normalize("NFKD", text.replace("\u0142", "l"))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


def _in_digits(found: re.Match[str]) -> str:
    """As in "one hundred and fifteen", or "one fifteen"."""
    first, *rest = re.split("[ -]", found[2].lower())
    hundreds = 100 if rest and first in ("one", "a") else _VALUES[first]
    return f"{found[1]}{hundreds + sum(_VALUES.get(word, 0) for word in rest)}"
