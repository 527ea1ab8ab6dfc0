"""What one mail says and carries, with nothing of its attachments opened yet."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from email.message import Message
from itertools import count

from condorbot.paste.mail import headers, trimming, turns
from condorbot.paste.mail.mime import sort_parts
from condorbot.paste.parts import Part

MOST_SIGNATURES = 100


@dataclass(frozen=True, slots=True)
class Mail:
    """The new words are turn 0 of `parts`, and earlier messages count down from there."""

    author: str
    parts: list[Part]
    files: list[tuple[str, bytes]]
    forwarded: list[tuple[str, Message]]


def read_mail(message: Message, holds_logs: Callable[[str], bool], ours: Sequence[str]) -> Mail:
    looks = count()

    def is_worth_keeping(text: str) -> bool:
        return next(looks) > MOST_SIGNATURES or (bool(text.strip()) and holds_logs(text))

    pieces = sort_parts(message)
    if _ends_in_footer_part(message) and pieces.bodies and not is_worth_keeping(pieces.bodies[-1]):
        pieces.bodies.pop()
    body = trimming.joined(trimming.trimmed(each, is_worth_keeping) for each in pieces.bodies)
    body = trimming.with_at_signs(body, headers.archive_word(message))
    subject, author = headers.header(message, "Subject"), headers.author(message)
    old_topic = trimming.says_reply(subject)
    new, *earlier = turns.split(body, is_reply=old_topic or bool(headers.ancestors(message)))
    parts = [
        Part(trimming.topic(subject), turn=-max(len(earlier), 1) if old_topic else 0),
        Part(new.text),
        *(
            Part(said.text, role=said.role(author, ours), turn=-age, form="quote")
            for age, said in enumerate(earlier, 1)
        ),
    ]
    return Mail(author.name, parts, pieces.files, pieces.forwarded)


def size_of(message: Message) -> int:
    return sum(len(part.get_payload() or "") for part in message.walk())


def _ends_in_footer_part(message: Message) -> bool:
    """A list adds its footer, whose words are the owner's own, as a last part with no name."""
    parts = headers.children(message)
    return (
        "List-Id" in message
        and message.get_content_type() == "multipart/mixed"
        and len(parts) > 1
        and parts[-1].get_content_type() == "text/plain"
        and headers.header(parts[-1], "Content-Disposition").lower() == "inline"
    )
