"""Which name to greet. When in doubt, none: "Hello," beats "Hi Support,"."""

from __future__ import annotations

import re

_ASIDES = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_WORD = re.compile(r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*")
_TITLES = re.compile(r"(?:dr|prof|mr|mrs|ms|mx|ph\.?d|jr|sr|ii|iii)\.?", re.IGNORECASE)
_ROLES = re.compile(
    r"\b(?:admin\w*|condor|daemon|desk|group|help\w*|hpc|htcondor|lab|list|mail\w*|office|"
    r"operations|reply|root|services?|support|system|team|the|users?)\b",
    re.IGNORECASE,
)
LONGEST_NAME = 30


def given_name(display_name: str) -> str:
    name = _ASIDES.sub(" ", display_name).strip("'\" ")
    if "@" in name or _ROLES.search(name):
        return ""
    pieces = [words for piece in name.split(",") if (words := _untitled(piece))]
    if not pieces:
        return ""
    words = pieces[0]
    if len(pieces) > 1:
        if len(words) > 1 and not words[0].islower():
            return ""  # "Garcia Lopez, Maria" or "Jane Doe, Physics"?
        words = pieces[1]
    elif len(words) == 1 and (words[0].islower() or words != name.split()):
        return ""  # A login, or a surname after a title.
    # "DUPONT Marie" has the surname in capitals.
    first = next((word for word in words if not word.isupper() or "." in word), words[0])
    if not _WORD.fullmatch(first) or not 1 < len(first) <= LONGEST_NAME:
        return ""
    return first.title() if first.isupper() or first.islower() else first


def _untitled(piece: str) -> list[str]:
    return [word for word in piece.split() if not _TITLES.fullmatch(word)]
