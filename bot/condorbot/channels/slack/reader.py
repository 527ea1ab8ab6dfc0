"""Fetch a question's thread and files, each file once, and have them read."""

from __future__ import annotations

import hashlib
import re
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from condorbot.catalog import Catalog
from condorbot.channels.apart import apart
from condorbot.channels.slack.api import TOKEN_ERRORS, LaterError, RefusedError
from condorbot.channels.slack.files import Files, UnreadableError
from condorbot.channels.slack.log import warn_rarely
from condorbot.channels.slack.question import Question, Upload
from condorbot.channels.slack.reading import Opened, Reading, Turn, opened, read
from condorbot.channels.slack.recent import Recent
from condorbot.channels.slack.threads import MOST_REPLIES, Threads
from condorbot.model import Answer
from condorbot.paste import MAX_BYTES, mask
from condorbot.paste.attachments import LONGEST_NAME, QUICK_BYTES, SlowError

MOST_FILES = 10
# For this long, a file or thread that Slack fails to give is worth waiting for.
PATIENCE_SECONDS = 60
KEPT_SECONDS = 3_600
KEPT_BYTES = 4 * MAX_BYTES
KEPT_ANSWERS = 200
_SMALLEST_ENTRY = 10_000
_NUMBER = re.compile(r"\b\d+\b")

Result = TypeVar("Result")


class _Known(NamedTuple):
    """The answer that a thread's large files gave, and which of its messages had been read."""

    answer: Answer
    turns: int
    digest: str


class Reader:
    def __init__(self, files: Files, threads: Threads, knowledge: Catalog) -> None:
        self.threads = threads
        self._files, self._knowledge = files, knowledge
        self._opened: Recent[Opened] = Recent(KEPT_SECONDS, KEPT_BYTES)
        self._answers: Recent[_Known] = Recent(KEPT_SECONDS, KEPT_ANSWERS)

    def expire(self) -> None:
        self._opened.expire()
        self._answers.expire()
        self.threads.expire()

    def read(self, question: Question, *, quick: bool) -> Reading:
        """If `quick`, raises SlowError rather than fetch or read much."""
        remarks: list[str] = []
        turns = [*self._earlier(question, remarks), Turn("asker", question.post)]
        turns, files = self._with_files(question, turns, remarks, quick=quick)
        mentioned = question.manner in ("asked", "private")
        reading_of = partial(
            read,
            knowledge=self._knowledge,
            mentioned=mentioned,
            addressed=question.manner != "watched",
        )
        large = {key for key, file in files.items() if file.size > QUICK_BYTES}
        reading = None
        if large and (known := self._known_answer(question, turns, large)):
            reading = _spared(known, turns, files, large, partial(_read, reading_of, quick=quick))
        if reading is None:
            reading = _read(reading_of, turns, files, quick=quick)
            if large and reading.answer and reading.answer.check.usable:
                self._answers.put(question.lane, _Known(reading.answer, len(turns), _digest(turns)))
        return replace(reading, remarks=(*remarks, *reading.remarks))

    def _known_answer(
        self, question: Question, turns: list[Turn], large: set[str]
    ) -> _Known | None:
        """It holds if what it was read from is unchanged, and no large file has come since."""
        known = self._answers.get(question.lane)
        if not known or known.turns >= len(turns) or known.digest != _digest(turns[: known.turns]):
            return None
        return known if all(large.isdisjoint(turn.files) for turn in turns[known.turns :]) else None

    def _earlier(self, question: Question, remarks: list[str]) -> list[Turn]:
        if not question.thread or question.manner == "private":
            return []
        try:
            turns, whole = self.threads.before(question)
        except (RefusedError, LaterError) as error:
            _give_up(question, error)
            remarks.append("I could not read this thread, so I used your message alone.")
            return []
        if not whole:
            remarks.append(f"I read this thread's first message and its last {MOST_REPLIES}.")
        return turns

    def _with_files(
        self, question: Question, turns: list[Turn], remarks: list[str], *, quick: bool
    ) -> tuple[list[Turn], dict[str, Opened]]:
        """The newest files get the allowance."""
        files: dict[str, Opened] = {}
        seen: set[str] = set()
        backwards = []
        for turn in reversed(turns):
            keys = []
            for upload in turn.post.uploads:
                if upload.id in seen:
                    continue
                seen.add(upload.id)
                if len(seen) == MOST_FILES + 1:
                    remarks.append(f"I read only {MOST_FILES} of the files.")
                if len(seen) > MOST_FILES:
                    continue
                room = MAX_BYTES - sum(file.size for file in files.values())
                try:
                    files[upload.id] = self._open(question, upload, room, quick=quick)
                    keys.append(upload.id)
                except UnreadableError as why:
                    name = mask(upload.name)[:LONGEST_NAME] or "a file"
                    remarks.append(f"I did not read {name}: {why}.")
            backwards.append(replace(turn, files=tuple(keys)))
        return backwards[::-1], files

    def _open(self, question: Question, upload: Upload, room: int, *, quick: bool) -> Opened:
        try:
            upload = self._files.described(upload)
            key = f"{upload.id} {upload.size}"  # A snippet keeps its id when it is edited.
            if file := self._opened.get(key):
                return file
            data = self._files.download(upload, room, quick=quick)
        except LaterError as error:
            _give_up(question, error)
            raise UnreadableError("Slack did not send it. Please try again") from None
        file = _done(partial(opened, upload.name, data, self._knowledge), quick=quick)
        self._opened.put(key, file, max(file.size, _SMALLEST_ENTRY))
        return file


def _spared(
    known: _Known,
    turns: list[Turn],
    files: dict[str, Opened],
    large: set[str],
    reading_of: Callable[[list[Turn], dict[str, Opened]], Reading],
) -> Reading | None:
    """The reading, unless what was said since is a reason to go through the large files again."""
    small = {key: file for key, file in files.items() if key not in large}
    later = [turn for turn in turns[known.turns :] if turn.role != "bot"]
    since = reading_of(turns[known.turns :], small)
    if new := since.answer:
        codes = {code.value for code in new.codes}
        if not codes.isdisjoint(code.value for code in known.answer.codes):
            return None
        numbers = {number for turn in later for number in _NUMBER.findall(turn.post.text)}
        # A log, or a number that is no code, may be about one of the files' jobs.
        if new.check.usable or numbers - {str(abs(code)) for code in codes}:
            return None
        if new.findings and new.findings[0].confident:
            return since
    unread = (each.sentence for key in large for each in files[key].unread)
    return replace(since, answer=known.answer, remarks=(*since.remarks, *unread))


def _read(
    reading_of: Callable[..., Reading], turns: list[Turn], files: dict[str, Opened], *, quick: bool
) -> Reading:
    return _done(partial(reading_of, turns, files), quick=quick)


def _done(work: Callable[..., Result], *, quick: bool) -> Result:
    try:
        return work(quick=True)
    except SlowError:
        if quick:
            raise
    return apart(partial(work, quick=False))


def _digest(turns: list[Turn]) -> str:
    said = [(turn.post.fingerprint, turn.files) for turn in turns]
    return hashlib.sha256(repr(said).encode()).hexdigest()


def _give_up(question: Question, error: RefusedError | LaterError) -> None:
    """Raise it again if waiting is better than answering without."""
    if isinstance(error, RefusedError):
        wait = error.code in TOKEN_ERRORS
    else:
        wait = bool(error.seconds) or time.time() - question.accepted < PATIENCE_SECONDS
    if wait:
        raise error
    warn_rarely(str(error))
