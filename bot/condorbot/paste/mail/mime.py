"""Sort a mail's MIME parts into what was typed, what was attached and what was forwarded."""

from __future__ import annotations

import quopri
import re
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from email.message import Message

from condorbot import paste
from condorbot.errors import InputError
from condorbot.paste.mail import headers
from condorbot.paste.mail.flowed import unflow
from condorbot.paste.mail.html import html_text
from condorbot.paste.pictures import is_small

DEEPEST_PART = 30

# What a mail program adds by itself, and no writer thinks of as an attachment.
TRIMMINGS = (
    *("application/pgp-signature", "application/pgp-keys"),
    *("application/pkcs7-signature", "application/x-pkcs7-signature"),
    *("text/calendar", "text/vcard", "text/x-vcard"),
)
_SOFT_BREAK = re.compile(rb"=[ \t]*(?:\r\n?|\n)")
# Mailers say Latin-1 and mean Windows' superset of it.
_SUPERSETS = {"iso-8859-1": "cp1252", "latin1": "cp1252", "gb2312": "gb18030", "us-ascii": "utf-8"}


@dataclass(slots=True)
class Pieces:
    bodies: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)
    forwarded: list[tuple[str, Message]] = field(default_factory=list)


def sort_parts(part: Message, depth: int = 0) -> Pieces:
    if depth > DEEPEST_PART:
        raise InputError("The mail's parts are nested too deeply to read.")
    kind, name = part.get_content_type(), _file_name(part)
    children = headers.children(part)
    if kind in ("message/rfc822", "message/global"):
        return _forwarded(part, name)
    if children:
        inner = [sort_parts(child, depth + 1) for child in children]
        bodies = [body for each in inner for body in each.bodies]
        return Pieces(
            _best(children, inner) if kind == "multipart/alternative" else bodies,
            [file for each in inner for file in each.files],
            [mail for each in inner for mail in each.forwarded],
        )
    if kind in TRIMMINGS or _is_logo(part):
        return Pieces()
    attached = name or part.get_content_disposition() == "attachment"
    if kind == "text/html":
        text = html_text(_text(part))
        return Pieces(files=[(name, text.encode())]) if attached else Pieces([text])
    # A multipart with no children has lost its boundary, and its text is still worth reading.
    if attached or not kind.startswith(("text/plain", "multipart/")):
        return Pieces(files=[(name or "an attachment", _bytes(part))])
    if _is_flowed(part):
        return Pieces([unflow(_text(part), delete_space=_parameter(part, "delsp") == "yes")])
    return Pieces([_text(part)])


def _best(alternatives: list[Message], contents: list[Pieces]) -> list[str]:
    """Flowed text, or else the richest: a client that sends HTML hard-wraps its plain copy."""
    filled = [
        (_is_flowed(part), position, content.bodies)
        for position, (part, content) in enumerate(zip(alternatives, contents, strict=True))
        if any(body.strip() for body in content.bodies)
    ]
    return max(filled)[2] if filled else []


def _forwarded(part: Message, name: str) -> Pieces:
    mails = headers.children(part)
    if mails and mails[0].keys():
        return Pieces(forwarded=[(name, each) for each in mails])
    if mails:
        # Some clients encode a forwarded mail, which the parser then takes for a bare body.
        mails[0]["Content-Transfer-Encoding"] = part["Content-Transfer-Encoding"] or "8bit"
    return Pieces(files=[(name or "forwarded.eml", _bytes(mails[0] if mails else part))])


def _is_logo(part: Message) -> bool:
    is_shown = "Content-ID" in part and part.get_content_disposition() != "attachment"
    return is_shown and part.get_content_maintype() == "image" and is_small(_bytes(part))


def _text(part: Message) -> str:
    data, charset = _bytes(part), _parameter(part, "charset") or "utf-8"
    try:
        text = data.decode(_SUPERSETS.get(charset, charset))
        text.encode()  # UTF-7 can spell half a character.
    except (LookupError, ValueError):
        text = paste.decode(data) if data.strip() else ""
    return text.replace("\r\n", "\n")


def _bytes(part: Message) -> bytes:
    if headers.header(part, "Content-Transfer-Encoding").lower() == "quoted-printable":
        # Gateways may pad a soft line break (RFC 2045), which the library then leaves in.
        undecoded = copy(part)
        del undecoded["Content-Transfer-Encoding"]
        return quopri.decodestring(_SOFT_BREAK.sub(b"", _bytes(undecoded)))
    data = part.get_payload(decode=True)
    return data if isinstance(data, bytes) else b""


def _is_flowed(part: Message) -> bool:
    return _parameter(part, "format") == "flowed"


def _parameter(part: Message, name: str) -> str:
    with suppress(TypeError, ValueError):  # Raised for some malformed RFC 2231 parameters.
        value = part.get_param(name, "")
        return (value if isinstance(value, str) else value[2]).lower()
    return ""


def _file_name(part: Message) -> str:
    try:
        return headers.decoded(part.get_filename(""))[:80]
    except (TypeError, ValueError):
        return "an attachment"
