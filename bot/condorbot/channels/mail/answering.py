"""The step that mail and trackers share: from a message to its answer and its letter."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from email.message import Message

import condorbot
from condorbot.catalog import Catalog
from condorbot.channels.mail.greeting import given_name
from condorbot.channels.unpacking import unpacker
from condorbot.errors import InputError
from condorbot.model import Answer
from condorbot.paste import mask
from condorbot.paste.mail import headers
from condorbot.paste.parts import Role
from condorbot.paste.unread import Unread
from condorbot.replies.letter import letter


@dataclass(frozen=True, slots=True)
class Reply:
    """`saw_all` is false if an attachment could not be read."""

    answer: Answer
    body: str
    saw_all: bool

    @property
    def is_wanted(self) -> bool:
        """Whether the mail is about HTCondor, or may be."""
        return bool(self.answer.findings) or not self.saw_all

    @property
    def gist(self) -> str:
        """The same for two replies that say the same, such as to a question and to its thanks."""
        firsts = self.answer.findings[:1]
        return headers.digest(*(each.cause + each.summary for each in firsts))[:12]


@dataclass(frozen=True, slots=True)
class Writer:
    """`addresses` are those that its letters are sent from, in lower case."""

    knowledge: Catalog
    signature: str
    addresses: frozenset[str] = frozenset()

    def reply_to(
        self,
        message: Message,
        earlier: Sequence[tuple[Role, Message]] = (),
        left_out: Sequence[Unread] = (),
        *,
        addressed: bool = True,
        quick: bool = False,
    ) -> Reply:
        """`earlier` are the conversation's former messages, newest first.

        `left_out` are attachments that are missing from `message`.
        """
        sent = unpacker(self.knowledge, self.addresses, quick=quick)
        sent.add_mail(message)
        unread = [mask(each.label) for each in left_out] + [each.label for each in sent.unread]
        for age, (role, former) in enumerate(earlier, 1):
            with suppress(InputError):  # The asker has heard of that already.
                sent.add_mail(former, role, turn=-age)
        if not (sent.parts or unread):
            raise InputError("The mail has no text, and no attachment that is text.")
        answer = condorbot.answer(
            sent.parts or "(no text)", self.knowledge, addressed=addressed and bool(sent.parts)
        )
        name = given_name(headers.author(message).name)
        body = letter(answer, name=name, signature=self.signature, unread=unread)
        return Reply(replace(answer, masked=""), body, saw_all=not unread)
