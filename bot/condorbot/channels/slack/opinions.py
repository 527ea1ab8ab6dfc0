"""Add a language model's opinion to a reply that has already been sent.

It goes into the same message, so that editing or deleting the paste takes it away too.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from condorbot.catalog import Catalog
from condorbot.channels.slack.api import LaterError
from condorbot.channels.slack.backlog import Backlog
from condorbot.channels.slack.delivery import PRIVATE_REPLY, Delivery
from condorbot.channels.slack.log import described, warn_rarely
from condorbot.channels.slack.question import Question
from condorbot.model import Answer
from condorbot.replies.blocks import Message, answer_message, opinion_message
from condorbot.replies.outline import alone

if TYPE_CHECKING:
    from condorbot.channels.consultant import Consultant

MOST_AT_ONCE = 8
MOST_TRIES = 3
LONGEST_WAIT_SECONDS = 60
_ASKED = ("asked", "private", "follow-up")


@dataclass(frozen=True, eq=False)
class _Pending:
    question: Question
    revision: str
    reply: str
    sending: threading.Lock = field(default_factory=threading.Lock)


class Opinions:
    """They live in memory alone: a restart loses those still awaited, and no answer."""

    def __init__(
        self, consultant: Consultant, knowledge: Catalog, backlog: Backlog, delivery: Delivery
    ) -> None:
        self._consultant, self._knowledge = consultant, knowledge
        self._backlog, self._delivery = backlog, delivery
        self._pending: dict[str, _Pending] = {}
        self._places = threading.Semaphore(MOST_AT_ONCE)

    def seek(self, question: Question, answer: Answer, remarks: Sequence[str], reply: str) -> None:
        """`reply` is the message in which the answer has gone out."""
        if question.manner not in _ASKED:
            return
        if not self._places.acquire(blocking=False):
            warn_rarely("no second opinion: too many are awaited already")
            return
        pending = _Pending(question, self._backlog.revision_of(question.key), reply)
        self._pending[question.key] = pending
        threading.Thread(target=self._add, args=(pending, answer, remarks), daemon=True).start()

    def call_off(self, question: Question) -> None:
        """Before a reply is changed or removed, so that the older one cannot come back."""
        if pending := self._pending.get(question.key):
            with pending.sending:
                self._pending.pop(question.key, None)

    def _add(self, pending: _Pending, answer: Answer, remarks: Sequence[str]) -> None:
        key = pending.question.key
        try:
            if found := self._consultant.logged_opinion_on(answer, self._knowledge).finding:
                if pending.reply == PRIVATE_REPLY:
                    message = opinion_message(alone(found, answer), key)
                else:
                    both = replace(answer, findings=(*answer.findings, found))
                    message = answer_message(both, key, remarks)
                self._send(pending, message)
        except Exception as error:
            warn_rarely(f"a second opinion was not delivered: {described(error)}")
        finally:
            with pending.sending:
                if self._pending.get(key) is pending:
                    del self._pending[key]
            self._places.release()

    def _send(self, pending: _Pending, message: Message) -> None:
        for tries_left in reversed(range(MOST_TRIES)):
            try:
                with pending.sending:
                    return self._send_if_current(pending, message)
            except LaterError as error:
                if not tries_left or (error.unsure and pending.reply == PRIVATE_REPLY):
                    raise
                time.sleep(min(error.seconds or 1, LONGEST_WAIT_SECONDS))
        return None

    def _send_if_current(self, pending: _Pending, message: Message) -> None:
        question = pending.question
        edited = self._backlog.revision_of(question.key) != pending.revision
        if edited or self._pending.get(question.key) is not pending:
            return
        if pending.reply == PRIVATE_REPLY:
            self._delivery.privately(question, message)
        else:
            self._delivery.update(question, message, pending.reply)
