"""Bytes to text, and the refusal of input that cannot be a paste."""

from __future__ import annotations

import math

from condorbot.errors import InputError
from condorbot.regex import regex

MAX_BYTES = 25 * 1024 * 1024
TOO_LARGE = "the input is larger than 25 MB: send an excerpt, or use `condorbot scan` on the file"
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
    _refuse_binary(text)


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE]
    if len(_CONTROL_RUN.findall(sample)) * 50 > len(sample) or (sample and not text.strip("\0")):
        raise InputError(BINARY)
