"""Answer what was sent to the desk: at once if it is small, and else in another process."""

from __future__ import annotations

import threading
from dataclasses import dataclass, replace
from functools import partial

import condorbot
from condorbot.catalog import Catalog
from condorbot.channels.apart import apart
from condorbot.channels.mail.greeting import given_name
from condorbot.channels.unpacking import parts_or_refusal, unpacker
from condorbot.channels.web.listing import Gap, Row, listing
from condorbot.model import Answer
from condorbot.paste import mask
from condorbot.paste.attachments import SlowError
from condorbot.replies.letter import letter

LONGEST_NAME = 80
LARGE_AT_ONCE = 2
# Each holds one of the server's threads while it waits.
MOST_LARGE = 8


class BusyError(Exception):
    """Too many large requests are waiting already."""


@dataclass(frozen=True, slots=True)
class Submission:
    """`name` is whom to greet."""

    texts: tuple[str, ...] = ()
    files: tuple[tuple[str, bytes], ...] = ()
    name: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    answer: Answer
    draft: str
    unread: list[str]
    rows: list[Row | Gap]


class Answerer:
    def __init__(self, knowledge: Catalog, signature: str) -> None:
        self._knowledge, self._signature = knowledge, signature
        self._places = threading.Semaphore(MOST_LARGE)
        self._processes = threading.Semaphore(LARGE_AT_ONCE)

    def result(self, submission: Submission, *, listed: bool) -> Result:
        work = partial(_result, submission, self._knowledge, self._signature, listed=listed)
        try:
            return work(quick=True)
        except SlowError:
            if not self._places.acquire(blocking=False):
                raise BusyError from None
        try:
            with self._processes:
                return apart(partial(work, quick=False))
        finally:
            self._places.release()


def _result(
    submission: Submission, knowledge: Catalog, signature: str, *, listed: bool, quick: bool
) -> Result:
    sent = unpacker(knowledge, quick=quick)
    for text in submission.texts:
        sent.add_text(text)
    for file_name, data in submission.files:
        sent.add_file(file_name, data)
    answer = condorbot.answer(parts_or_refusal(sent), knowledge)
    name = submission.name[: 10 * LONGEST_NAME] or given_name(sent.author)
    name = " ".join(mask(name).split())[:LONGEST_NAME]
    unread = [each.label for each in sent.unread]
    draft = letter(answer, name=name, signature=signature, unread=unread)
    return Result(replace(answer, masked=""), draft, unread, listing(answer) if listed else [])
