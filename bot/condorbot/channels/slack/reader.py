"""Fetch a question's thread and files, each file once, and have them read."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from condorbot.catalog import Catalog
from condorbot.channels.apart import apart
from condorbot.channels.slack.api import TOKEN_ERRORS, LaterError, RefusedError
from condorbot.channels.slack.excerpts import excerpts, for_later_turns, gist
from condorbot.channels.slack.files import Files, UnreadableError
from condorbot.channels.slack.log import warn_rarely
from condorbot.channels.slack.question import Question, Upload
from condorbot.channels.slack.reading import Opened, Reading, Turn, opened, read
from condorbot.channels.slack.recent import Recent
from condorbot.channels.slack.threads import MOST_REPLIES, Threads
from condorbot.paste import MAX_BYTES, mask
from condorbot.paste.attachments import LONGEST_NAME, QUICK_BYTES, SlowError

MOST_FILES = 10
# For this long, a file or thread that Slack fails to give is worth waiting for.
PATIENCE_SECONDS = 60
KEPT_SECONDS = 3_600
KEPT_BYTES = 4 * MAX_BYTES
KEPT_ANSWERS = 200
_SMALLEST_ENTRY = 10_000

Result = TypeVar("Result")


class _Known(NamedTuple):
    """Excerpts that say the same as a thread's large files, and the messages then read."""

    excerpts: dict[str, Opened]
    turns: int
    digest: str

    def holds_for(self, turns: list[Turn], large: set[str]) -> bool:
        is_unchanged = self.turns < len(turns) and self.digest == _digest(turns[: self.turns])
        return is_unchanged and large == set(self.excerpts)


class Reader:
    def __init__(
        self, files: Files, threads: Threads, knowledge: Catalog, staff: str, *, keeps_text: bool
    ) -> None:
        """With `keeps_text`, each answer has its masked paste, for a model to be shown."""
        self._keeps_text = keeps_text
        self.threads = threads
        self._files, self._knowledge, self._staff = files, knowledge, staff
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
        reading = self._reading(question, turns, files, quick=quick)
        return replace(reading, remarks=(*remarks, *reading.remarks))

    def _reading(
        self, question: Question, turns: list[Turn], files: dict[str, Opened], *, quick: bool
    ) -> Reading:
        def of(turns: list[Turn], files: dict[str, Opened]) -> Reading:
            mentioned = question.manner in ("asked", "private", "wrong")
            addressed = question.manner != "watched"
            work = partial(read, turns, files, self._knowledge, mentioned=mentioned)
            work = partial(work, keeps_text=self._keeps_text)
            return _done(partial(work, addressed=addressed, staff=self._staff), quick=quick)

        large = {key: file for key, file in files.items() if file.size > QUICK_BYTES}
        if not large:
            return of(turns, files)
        small = {key: file for key, file in files.items() if key not in large}
        known = self._answers.get(question.lane)
        if known and known.holds_for(turns, set(large)):
            later = [turn for turn in turns[known.turns :] if turn.role != "bot"]
            if short := for_later_turns(later, large, known.excerpts):
                return of(turns, small | short)
        reading = of(turns, files)
        if (answer := reading.answer) and answer.findings and answer.findings[0].evidence:
            short = excerpts(large, answer)
            if gist(of(turns, small | short).answer) == gist(answer):
                self._answers.put(question.lane, _Known(short, len(turns), _digest(turns)))
        return reading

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
