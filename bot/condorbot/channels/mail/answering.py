"""The step that mail and trackers share: from a message to its answer and its letter."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from email.message import Message

import condorbot
from condorbot.catalog import Catalog
from condorbot.channels.mail.headers import digest
from condorbot.channels.mail.reading import question_in
from condorbot.model import Answer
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
        return digest(*(each.cause + each.summary for each in self.answer.findings[:1]))[:12]


@dataclass(frozen=True, slots=True)
class Writer:
    knowledge: Catalog
    signature: str

    def reply_to(
        self, message: Message, earlier: Sequence[Message] = (), left_out: Sequence[str] = ()
    ) -> Reply:
        """`left_out` names attachments that are missing from `message`, and why."""
        question = question_in(message, self.knowledge, earlier, left_out)
        answer = condorbot.answer(question.text, self.knowledge)
        body = letter(answer, name=question.name, signature=self.signature, unread=question.unread)
        return Reply(answer, body, saw_all=not question.unread)
