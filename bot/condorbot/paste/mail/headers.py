"""A mail's headers, read so that no malformed one raises: who wrote it, and in which thread."""

from __future__ import annotations

import hashlib
import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from dataclasses import dataclass
from email import message_from_bytes, policy
from email.message import Message
from email.utils import getaddresses

from condorbot import paste
from condorbot.errors import InputError

MAX_MAIL_BYTES = 50_000_000
LONGEST_HEADER = 6_000
MOST_ANCESTORS = 19

_OUTLOOK_FILE = b"\xd0\xcf\x11\xe0"
_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
_ADDRESS = re.compile(r"[^\s<>(),;:@\"]{1,64}@[\w.-]{1,255}")
# Pipermail writes `alice at example.org (Alice A)`, with the `at` in the list's language.
_ARCHIVED = re.compile(r"([\w.+-]+) (\w{1,8}) ([\w-]+(?:\.[\w-]+)+)(?: \((.*)\))?")
_VIA = re.compile(r" via .*| \(via .*\)")


@dataclass(frozen=True, slots=True)
class Person:
    name: str = ""
    address: str = ""


class _ShortHeaders(policy.Compat32):
    """Parsing a header can take time that grows with the square of its length."""

    def header_source_parse(self, sourcelines: list[str]) -> tuple[str, str]:
        name, value = super().header_source_parse(sourcelines)
        if len(value) > LONGEST_HEADER:  # Both ends matter in References.
            value = f"{value[: LONGEST_HEADER // 2]} {value[-LONGEST_HEADER // 2 :]}"
        return name, value


POLICY = _ShortHeaders()


def parse(raw: bytes) -> Message:
    """The post itself, if a list has wrapped it. InputError if `raw` is not a mail."""
    if len(raw) > MAX_MAIL_BYTES:
        raise InputError(f"The mail is larger than {MAX_MAIL_BYTES // 1_000_000} MB.")
    if raw.startswith(_OUTLOOK_FILE):
        raise InputError("This is an Outlook .msg file. Save the mail as .eml, and try that.")
    if raw.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raw = paste.decode(raw).encode()
    try:
        message = message_from_bytes(raw.removeprefix(BOM_UTF8).lstrip(), policy=POLICY)
    except RecursionError:
        raise InputError("The mail's parts are nested too deeply to read.") from None
    if not any(name in message for name in ("From", "Subject", "Message-ID")):
        raise InputError("This is not a mail: it has no From, Subject or Message-ID header.")
    return _unwrapped(message)


def header(message: Message, name: str) -> str:
    """The header on one line, with its encoded words decoded."""
    return decoded(next(iter(undecoded(message, name)), ""))


def undecoded(message: Message, name: str) -> list[str]:
    values = (str(value) for key, value in message.raw_items() if key.lower() == name.lower())
    return [_CONTROLS.sub(" ", _text(value)).strip() for value in values]


def people(message: Message, name: str) -> list[Person]:
    value = ", ".join(undecoded(message, name))[:LONGEST_HEADER]
    if archived := _ARCHIVED.fullmatch(value):
        return [Person(decoded(archived[4] or ""), f"{archived[1]}@{archived[3]}")]
    try:
        pairs = getaddresses([value])
    except RecursionError:
        return []
    return [Person(decoded(who), where) for who, where in pairs if _ADDRESS.fullmatch(where)]


def sender(message: Message) -> Person:
    return next(iter(people(message, "From")), Person())


def author(message: Message) -> Person:
    """Who wrote the mail, at the address where they want the reply.

    A list may put its own address in From or Reply-To, and then has the author in Reply-To or Cc.
    """
    posted_to, named = list_address(message).lower(), sender(message)
    munged = _is_munged(message)
    if munged:
        posted_to = named.address.lower()
    candidates = [*people(message, "Reply-To"), *(people(message, "Cc") if munged else [named])]
    found = next((each for each in candidates if each.address.lower() != posted_to), Person())
    return Person(found.name or _VIA.sub("", named.name).strip("'"), found.address)


def archive_word(message: Message) -> str:
    """The word that an archive has put for `@` throughout this mail, if it has."""
    archived = _ARCHIVED.fullmatch(next(iter(undecoded(message, "From")), ""))
    return archived[2] if archived else ""


def list_id(message: Message) -> str:
    return bracketed(header(message, "List-Id"))


def bracketed(text: str) -> str:
    """`name.host` from `Description <name.host>`."""
    return text.rpartition("<")[2].partition(">")[0].strip().lower()


def list_address(message: Message) -> str:
    found = re.search(r"<mailto:([^>?]*)", header(message, "List-Post"), re.IGNORECASE)
    return found[1] if found and _ADDRESS.fullmatch(found[1]) else ""


def message_id(message: Message) -> str:
    value = "".join(next(iter(undecoded(message, "Message-ID")), "").split())
    found = _MESSAGE_ID.search(value) or _MESSAGE_ID.fullmatch(f"<{value}>")
    return found[0] if found else ""


def ancestors(message: Message) -> list[str]:
    """The ids of the mails that this one follows, oldest first."""
    named = [*undecoded(message, "References"), *undecoded(message, "In-Reply-To")]
    ids = list(dict.fromkeys(_MESSAGE_ID.findall(" ".join(named))))
    # As in RFC 5537, a long thread keeps its first id and its latest.
    return ids[:1] + ids[1:][1 - MOST_ANCESTORS :]


def identity(message: Message) -> str:
    """A key that stays the same when the mail is copied to another folder or server."""
    if own := message_id(message):
        return digest(own)
    said = [header(message, name) for name in ("From", "Date", "Subject")]
    bodies = (str(part.get_payload()) for part in message.walk() if not part.is_multipart())
    return digest(*said, *(body.replace("\r\n", "\n").strip() for body in bodies))


def digest(*texts: str) -> str:
    return hashlib.sha256("\0".join(texts).encode(errors="backslashreplace")).hexdigest()[:32]


def children(part: Message) -> list[Message]:
    payload = part.get_payload() if part.is_multipart() else []
    return [child for child in payload if isinstance(child, Message)]


def _is_munged(message: Message) -> bool:
    named = sender(message)
    if posted_to := list_address(message):
        return named.address.lower() == posted_to.lower()
    return "List-Id" in message and bool(_VIA.search(named.name))


def _unwrapped(message: Message) -> Message:
    """Mailman's wrapper for DMARC has the list's headers; the post inside has all the others."""
    if not _is_munged(message):
        return message
    parts = children(message) if message.get_content_maintype() == "multipart" else [message]
    if not parts or parts[0].get_content_type() != "message/rfc822" or not children(parts[0]):
        return message
    post = children(parts[0])[0]
    for name, value in message.raw_items():
        kept = name.lower().startswith("list-") or name.lower() in ("precedence", "auto-submitted")
        if kept or (name.lower() in ("from", "subject", "message-id") and name not in post):
            post[name] = value
    return post


def _text(value: str) -> str:
    """Some mailers put bytes of their own charset straight into a header."""
    if value.isascii():
        return value
    try:
        return paste.decode(value.encode(errors="surrogateescape"))
    except InputError:
        return ""


def decoded(value: str) -> str:
    if "=?" in value:
        with suppress(UnicodeError):  # An encoded word can spell half a character.
            value = str(policy.default.header_factory("Comments", value))
    return _CONTROLS.sub(" ", value).strip()
