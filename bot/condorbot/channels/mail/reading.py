"""From a mail to the question in it: the newest one, with whatever it quotes that bears on it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from email.message import Message
from functools import partial
from itertools import count

import condorbot
from condorbot import paste
from condorbot.catalog import Catalog
from condorbot.channels.mail import headers, trimming
from condorbot.channels.mail.attachments import Attachments
from condorbot.channels.mail.focus import Newest, focused
from condorbot.channels.mail.greeting import given_name
from condorbot.channels.mail.parts import sort_parts
from condorbot.errors import InputError

MOST_EARLIER_MAILS = 20
MOST_SIGNATURES = 100
# Of the engine's limit, this much is kept from attachments for subjects and forwarded words.
SPARE_ROOM = 1024 * 1024


@dataclass(frozen=True, slots=True)
class Question:
    """`text` is for the engine; `name` is whom to greet, or empty.

    `unread` names each attachment that could not be read, and why.
    """

    text: str
    name: str
    unread: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class _Texts:
    newest: Newest
    whole: str
    unread: list[str]
    forwarded: list[Message]


def read_question(raw: bytes, knowledge: Catalog | None = None) -> Question:
    """Raises InputError, with a message fit to show, if this is not a mail that can be read."""
    return question_in(headers.parse(raw), knowledge)


def question_in(
    message: Message,
    knowledge: Catalog | None = None,
    earlier: Sequence[Message] = (),
    left_out: Sequence[str] = (),
) -> Question:
    """`earlier` is the same asker's former messages, where the mail itself does not quote them."""
    room = paste.MAX_BYTES - SPARE_ROOM
    texts = _texts(message, knowledge, room, is_reply=bool(earlier))
    wholes, unread = [texts.whole], [*left_out, *texts.unread]
    history = [*texts.forwarded, *earlier]
    while history and len(wholes) <= MOST_EARLIER_MAILS:
        room -= len(wholes[-1].encode(errors="replace"))
        older = _texts(history.pop(0), knowledge, room, is_reply=False)
        wholes.append(older.whole)
        if not earlier:
            unread += older.unread
        history += older.forwarded
    text = focused(
        texts.newest, trimming.joined(wholes), partial(condorbot.answer, knowledge=knowledge)
    )
    if not text and not unread:
        raise InputError("The mail has no text, and no attachment that is text.")
    names = tuple(paste.mask(name) for name in unread)
    return Question(text or "(no text)", given_name(headers.author(message).name), names)


def _texts(message: Message, knowledge: Catalog | None, room: int, *, is_reply: bool) -> _Texts:
    looks = count()

    def holds_logs(text: str) -> bool:
        if next(looks) > MOST_SIGNATURES:
            return True
        return bool(text.strip()) and condorbot.answer(text, knowledge).check.usable

    parts = sort_parts(message)
    if _ends_in_footer_part(message) and parts.bodies and not holds_logs(parts.bodies[-1]):
        parts.bodies.pop()
    body = trimming.joined(trimming.trimmed(each, holds_logs) for each in parts.bodies)
    body = trimming.with_at_signs(body, headers.archive_word(message))
    files = Attachments(room - len(body.encode(errors="replace")))
    for name, data in parts.files:
        files.add(name, data)
    subject = headers.header(message, "Subject")
    topic = trimming.topic(subject)
    old_topic = is_reply or trimming.says_reply(subject)
    said = trimming.newest(body, is_reply=old_topic or bool(headers.ancestors(message)))
    return _Texts(
        newest=Newest("" if old_topic else topic, said, trimming.joined(files.texts)),
        whole=trimming.joined([topic, body, *files.texts]),
        unread=files.unread,
        forwarded=parts.forwarded,
    )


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
