"""A whole reply mail. Headers are encoded here, one by one, so that no asker's text can add one.

`EmailMessage` is not used: it decodes encoded words in what it is given, and encodes long ids.
"""

from __future__ import annotations

import quopri
from collections.abc import Mapping
from email.header import Header
from email.message import Message
from email.utils import formataddr, formatdate

from condorbot import paste
from condorbot.channels.mail.screening import OWN_ID_PREFIX
from condorbot.paste.mail import headers
from condorbot.paste.mail.headers import Person
from condorbot.paste.mail.trimming import reply_subject
from condorbot.paste.secrets import MASK

LONGEST_LINE = 998
LONGEST_SUBJECT = 400

_AUTOMATIC = {"Auto-Submitted": "auto-replied", "X-Auto-Response-Suppress": "All"}


def reply_id(parent: Message) -> str:
    """Always the same for one parent, so that a draft that is already there can be found."""
    return f"{OWN_ID_PREFIX}{headers.identity(parent)}@condorbot.invalid>"


def draft(parent: Message, body: str, sender: Person, *, as_file: bool = False) -> bytes:
    """For a person to send, so not marked as automatic. A list's post is answered on the list."""
    author, posted_to = _mailbox(headers.author(parent)), headers.list_address(parent)
    fields = {"To": posted_to or author, "Cc": author if posted_to else ""}
    if as_file:
        fields["X-Unsent"] = "1"  # Mail clients then open the file ready to edit and send.
    return _reply(parent, body, sender, fields, eight_bit=True)


def automatic_reply(parent: Message, body: str, sender: Person, to: str) -> bytes:
    return _reply(parent, body, sender, {"To": to, **_AUTOMATIC}, eight_bit=False)


def _reply(
    parent: Message, body: str, sender: Person, extra: Mapping[str, str], *, eight_bit: bool
) -> bytes:
    parent_id = headers.message_id(parent)
    references = [each for each in headers.ancestors(parent) if each != parent_id]
    subject = reply_subject(_less_secrets(headers.header(parent, "Subject")))[:LONGEST_SUBJECT]
    encoding, content = _encoded(body, eight_bit=eight_bit)
    fields = {
        "From": _mailbox(sender),
        **extra,
        "Subject": _words(subject, "Subject"),
        "Date": formatdate(localtime=True),
        "Message-ID": reply_id(parent),
        "In-Reply-To": parent_id,
        "References": "\n ".join(filter(None, [*references, parent_id])),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": encoding,
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items() if value)
    return f"{head}\n".encode() + content


def _less_secrets(text: str) -> str:
    """Masking also makes dashes and quotes plain, and a changed subject can split its thread."""
    masked = paste.mask(text)
    return masked if masked.count(MASK) > text.count(MASK) else text


def _encoded(body: str, *, eight_bit: bool) -> tuple[str, bytes]:
    data = body.encode(errors="replace")
    fits = max(map(len, data.split(b"\n"))) <= LONGEST_LINE and not set(b"\0\r") & set(data)
    if fits and data.isascii():
        return "7bit", data
    if fits and eight_bit:
        return "8bit", data
    return "quoted-printable", quopri.encodestring(data)


def _words(text: str, name: str) -> str:
    plain = text.isascii() and "=?" not in text
    return Header(text, "us-ascii" if plain else "utf-8", header_name=name).encode()


def _mailbox(person: Person) -> str:
    if not person.address.isascii() or not person.address or "=?" in person.name:
        return person.address
    return formataddr((_less_secrets(person.name)[:100], person.address))
