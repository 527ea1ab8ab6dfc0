"""Split an mbox as it is read.

The standard library's reader needs a file that it can seek in, and splits at every line that
starts with `From `, which list archives leave unescaped in bodies.
"""

from __future__ import annotations

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from itertools import chain
from typing import IO

from condorbot.paste.mail.headers import MAX_MAIL_BYTES

_SEPARATOR = re.compile(rb"From .{0,300}\b[A-Z][a-z]{2} [A-Z][a-z]{2} [ \d]?\d \d\d:\d\d")
_FIELD = re.compile(rb">?[!-9;-~]+:")
_ESCAPED = re.compile(rb">+From ")


def split_mails(stream: IO[bytes]) -> Iterator[bytes]:
    """Each mail of an mbox, or else the one mail that `stream` is.

    A mail is cut off just past the size limit, where `parse` refuses it.
    """
    lines = iter(lambda: stream.readline(MAX_MAIL_BYTES + 1), b"")
    first = next((line for line in lines if line.strip()), b"")
    if not first.removeprefix(BOM_UTF8).startswith(b"From "):
        yield first + stream.read(MAX_MAIL_BYTES + 1)
        return
    mail = bytearray()
    held = b""  # A separator counts only if a header follows it.
    for line in chain(lines, [b""]):
        if held and _FIELD.match(line):
            yield bytes(mail)
            mail.clear()
        elif len(mail) <= MAX_MAIL_BYTES:
            mail += held
        held = line if _SEPARATOR.match(line) else b""
        if not held and len(mail) <= MAX_MAIL_BYTES:
            mail += line[1:] if _ESCAPED.match(line) else line
    yield bytes(mail)
