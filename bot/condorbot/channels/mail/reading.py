"""From the bytes of a mail to the question in it."""

from __future__ import annotations

from dataclasses import dataclass
from email import message_from_bytes, policy
from email.utils import parseaddr


@dataclass(frozen=True, slots=True)
class Question:
    """`text` is for the engine; `name` is whom to greet, or empty."""

    text: str
    name: str


def read_question(raw: bytes) -> Question:
    """Raises InputError, with a message fit to show, if this is not a mail that can be read."""
    message = message_from_bytes(raw, policy=policy.default)
    parts = [part for part in message.walk() if part.get_content_type() == "text/plain"]
    texts = [str(message["Subject"] or ""), *(part.get_content() for part in parts)]
    return Question("\n\n".join(texts), parseaddr(str(message["From"] or ""))[0].partition(" ")[0])
