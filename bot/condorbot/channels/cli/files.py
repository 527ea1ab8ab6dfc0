"""The files, or standard input, that `ask` and `check` are given."""

from __future__ import annotations

import sys
from contextlib import nullcontext

from condorbot import Catalog, InputError, Part
from condorbot.channels.unpacking import parts_or_refusal, unpacker
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.decoding import TOO_LARGE
from condorbot.paste.formats import format_of


def parts_in(names: list[str], words: str, knowledge: Catalog) -> list[Part]:
    sent = unpacker(knowledge)
    for name in names:
        data = _read(name)
        if name == "-" and format_of(name, data) == "text":
            sent.add_text(decode(data))
        else:
            sent.add_file("standard input" if name == "-" else name, data)
    sent.add_text(words)
    parts = parts_or_refusal(sent)
    for each in sent.unread:
        print(f"condorbot: {each.sentence}", file=sys.stderr)
    return parts


def _read(name: str) -> bytes:
    if name == "-" and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError(
            "nothing to read: give a question, --file FILE, or a paste on standard input"
        )
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE if name == "-" else f"{name}: {TOO_LARGE}")
    return data
