"""A file's text as numbered rows. Secrets go here, so that no check can ever repeat one."""

from __future__ import annotations

from condorbot.lint.problems import Place, Report
from condorbot.paste import mask
from condorbot.paste.secrets import MASK
from condorbot.regex import regex

_BREAK = regex(r"\r*\n|\r")
_TYPOGRAPHIC = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\ufeff", "")
)
_HAS_BREAKS = str.maketrans("\x0b\x0c", "  ")


def rows_of(text: str, file: str, report: Report) -> list[Place]:
    """Stripped, and with plain quotes and spaces, so that the other checks see what was meant."""
    given = _BREAK.split(text.removeprefix("\ufeff").translate(_HAS_BREAKS))
    masked = mask("\n".join(given)).split("\n")
    rows = []
    for number, (row, safe) in enumerate(zip(given, masked, strict=False), 1):
        row = row.strip(" \t")
        if MASK in safe or (row and not safe.strip()):
            safe = safe.strip()
            row = f"{safe} \\" if row.endswith("\\") and not safe.endswith("\\") else safe
        plain = row if row.isascii() else row.translate(_TYPOGRAPHIC).strip()
        if plain != row and not row.startswith("#"):
            report.add("typographic-character", Place(file, number, row), fixed=plain)
        rows.append(Place(file, number, plain))
    return rows


def without_comment(text: str) -> str:
    """Less what its writer took for a comment. Neither language has them at the end of a line."""
    quoted = False
    for index, character in enumerate(text if "#" in text else ""):
        quoted ^= character == '"'
        if character == "#" and not quoted and text[index - 1 : index].isspace():
            return text[:index].rstrip()
    return text
