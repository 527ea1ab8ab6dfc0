"""Bytes to text, and the refusal of input that cannot be a paste."""

from __future__ import annotations

import math

from condorbot.errors import InputError
from condorbot.regex import regex

MAX_BYTES = 25 * 1024 * 1024
TOO_LARGE = "the input is larger than 25 MB: send an excerpt, or use `condorbot scan` on the file"
# The lines of real logs average 40 characters or more, and those of ClassAds 20.
_MANY_LINES, _TINY_LINE = 600_000, 16
TINY_LINES = (
    "the input has over 600,000 lines that average under 16 characters, as no log has:"
    " send an excerpt"
)
BINARY = "the input is binary, not text: if it is compressed, unpack it; if UTF-16, give it a BOM"

# A crash leaves long runs of NULs in a real log, so a run counts once.
_CONTROL_RUN = regex(r"\x00+|[\x01-\x06\x0e-\x1a\x1c-\x1f]")
_SAMPLE = 8192


def decode(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and a scan or words need none

    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    text = str(
        from_bytes(
            data,
            cp_isolation=["utf_8", "utf_16", "cp1252", "latin_1"],
            threshold=math.inf,
            preemptive_behaviour=False,
        ).best()
    )
    _refuse_binary(text)
    return text


def is_blank(text: str) -> bool:
    return not text.strip("\ufeff \t\r\n\u00a0")


def refuse_unusable(text: str) -> None:
    if len(text) > MAX_BYTES:
        raise InputError(TOO_LARGE)
    if is_blank(text):
        raise InputError("the input is empty: paste a log excerpt or ask a question")
    lines = max(text.count("\n"), text.count("\r")) + text.count("\\n")
    if lines > max(_MANY_LINES, len(text) // _TINY_LINE):
        raise InputError(TINY_LINES)
    _refuse_binary(text)


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE]
    if len(_CONTROL_RUN.findall(sample)) * 50 > len(sample) or (sample and not text.strip("\0")):
        raise InputError(BINARY)
