"""Tell what a file is from its first bytes: names and declared types are often wrong."""

from __future__ import annotations

import re
from typing import Literal

from condorbot.compression import DECOMPRESSORS

ZIP = (b"PK\x03\x04", b"PK\x05\x06")
LONGEST_INTRODUCTION = 500
LONGEST_HEAD = 100_000

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0{4}", re.S
)
_PDF = re.compile(rb"\s*%PDF-\d")
_HEAD = re.compile(r"(?:From .*\n)?(?:[A-Za-z][\w-]*:.*\n(?:[ \t]+\S.*\n)*+)++")
_PARAGRAPH = re.compile(r"\A\s*|\n\s*\n")
_SENDER = re.compile(r"^From:", re.MULTILINE | re.IGNORECASE)
_ONLY_IN_SOURCE = re.compile(
    r"^(?:MIME-Version|Content-Type|Content-Transfer-Encoding):", re.MULTILINE | re.IGNORECASE
)


def format_of(name: str, data: bytes) -> Literal["archive", "picture", "pdf", "mail", "text"]:
    is_tar = data[257:262] == b"ustar" and b"\0" in data[:257]
    if is_tar or data.startswith((*DECOMPRESSORS, *ZIP)):
        return "archive"
    if _PICTURE.match(data):
        return "picture"
    if _PDF.match(data):
        return "pdf"
    return "mail" if name.lower().endswith((".eml", ".msg")) else "text"


def start_of_mail(text: str) -> int | None:
    """Where a mail's source starts, if `text` is one, perhaps after a few words about it."""
    for paragraph in _PARAGRAPH.finditer(text, 0, LONGEST_INTRODUCTION):
        head = _HEAD.match(text, paragraph.end(), LONGEST_HEAD)
        if head and _SENDER.search(head[0]) and _ONLY_IN_SOURCE.search(head[0]):
            return paragraph.end()
    return None
