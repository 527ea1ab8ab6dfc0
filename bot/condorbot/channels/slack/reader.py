"""Gather a question's text, from its message, its files and its thread, and get the answer."""

from __future__ import annotations

import re
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass, field

import condorbot
from condorbot.catalog import Catalog
from condorbot.channels.mail.attachments import Attachments
from condorbot.channels.slack.api import TOKEN_ERRORS, LaterError, RefusedError
from condorbot.channels.slack.files import NOT_TEXT, Files, UnreadableError
from condorbot.channels.slack.log import warn_rarely
from condorbot.channels.slack.question import Post, Question, Upload
from condorbot.channels.slack.threads import MOST_REPLIES, Threads
from condorbot.model import Answer
from condorbot.paste import MAX_BYTES, mask

MOST_FILES = 10
LARGE_BYTES = 1_000_000
MOST_NAME = 80
# For this long, a file or thread that Slack fails to give is worth waiting for.
PATIENCE_SECONDS = 60
# With single blank lines, a thread of one-line messages would pass for one double-spaced log.
_BETWEEN = "\n\n\n"


@dataclass(frozen=True, slots=True)
class Reading:
    """`own` is from the message alone. Either answer is None if there was no text to read."""

    answer: Answer | None
    own: Answer | None
    remarks: tuple[str, ...]


@dataclass(frozen=True)
class Reader:
    files: Files
    threads: Threads
    knowledge: Catalog
    # Large files are read one question at a time, to bound memory.
    large: threading.Lock = field(default_factory=threading.Lock)

    def read(self, question: Question) -> Reading:
        with ExitStack() as held:
            gathering = _Gathering(self, question, held)
            post = gathering.with_files([question.post])
            own = answer = best_answer(post, self.knowledge)
            wanted = question.manner == "asked" or (question.manner != "private" and _has_log(own))
            if question.thread and wanted:
                earlier = gathering.with_files(gathering.thread())
                if earlier.text.strip():
                    answer = self._in_context(earlier, post, own)
            return Reading(answer, own, tuple(gathering.remarks))

    def _in_context(self, earlier: Post, post: Post, own: Answer | None) -> Answer | None:
        """The answer from both, unless the new message has changed the subject."""
        both = best_answer(Post.joined([earlier, post], _BETWEEN), self.knowledge)
        if not (own and own.findings):
            return both
        if not (both and both.findings):
            return own
        alone, together = own.findings[0], both.findings[0]
        if alone.category == "lookup" and not _has_log(own):
            before = best_answer(earlier, self.knowledge)
            pasted = {code.value for code in before.codes} if before and _has_log(before) else set()
            return both if pasted & {code.value for code in own.codes} else own
        other_job = alone.jobs and together.jobs and not set(alone.jobs) & set(together.jobs)
        return own if other_job and _has_log(own) else both


def _has_log(answer: Answer | None) -> bool:
    """Whether the text tells of something that happened, rather than asks what a thing means."""
    return bool(answer and answer.check.usable)


def best_answer(post: Post, knowledge: Catalog) -> Answer | None:
    """From the first reading, unless another is better understood."""
    answers = [condorbot.answer(text, knowledge) for text in post.readings if text.strip()]
    return max(answers, key=_understood, default=None)


def _understood(answer: Answer) -> tuple[bool, bool, bool]:
    confident = bool(answer.findings) and answer.findings[0].confident
    return _has_log(answer), confident, bool(answer.findings)


def _unpacked(content: bytes, room: int) -> str:
    logs = Attachments(room)
    logs.add("it is", content)
    if logs.unread:
        raise UnreadableError(re.sub("[()]", "", logs.unread[0]))
    text = "\n\n".join(logs.texts)
    if not text.strip():
        raise UnreadableError(NOT_TEXT if content.strip() else "it is empty")
    return text


class _Gathering:
    """One question's allowance of files and bytes, and what had to go unread."""

    def __init__(self, reader: Reader, question: Question, held: ExitStack) -> None:
        self.remarks: list[str] = []
        self._reader, self._question, self._held = reader, question, held
        self._seen: set[str] = set()
        self._bytes = 0
        self._has_large = False

    def thread(self) -> list[Post]:
        try:
            posts, whole = self._reader.threads.before(self._question)
        except (RefusedError, LaterError) as error:
            self._give_up(error)
            self.remarks.append("I could not read this thread, so I used your message alone.")
            return []
        if not whole:
            self.remarks.append(f"I read this thread's first message and its last {MOST_REPLIES}.")
        return posts

    def with_files(self, posts: list[Post]) -> Post:
        """One text, in the order it was posted. The newest files get the allowance."""
        backwards: list[Post] = []
        for post in reversed(posts):
            self._bytes += len(post.text)
            backwards += reversed([post, *(Post((self._text(each),)) for each in post.uploads)])
        return Post.joined(backwards[::-1], _BETWEEN)

    def _text(self, upload: Upload) -> str:
        if upload.id and upload.id in self._seen:
            return ""
        self._seen.add(upload.id)
        if len(self._seen) > MOST_FILES:
            if len(self._seen) == MOST_FILES + 1:
                self.remarks.append(f"I read only {MOST_FILES} of the files.")
            return ""
        try:
            upload = self._reader.files.described(upload)
            self._make_room(upload.size)
            room = MAX_BYTES - self._bytes
            text = _unpacked(self._reader.files.download(upload, room), room)
            self._make_room(len(text))
        except UnreadableError as error:
            why = str(error)
        except LaterError as error:
            self._give_up(error)
            why = "Slack did not send it. Please try again"
        else:
            self._bytes += len(text.encode(errors="replace")) + len(_BETWEEN)
            return text
        self.remarks.append(f"I did not read {mask(upload.name)[:MOST_NAME] or 'a file'}: {why}.")
        return ""

    def _make_room(self, size: int) -> None:
        if self._bytes + size > LARGE_BYTES and not self._has_large:
            self._has_large = self._held.enter_context(self._reader.large)

    def _give_up(self, error: RefusedError | LaterError) -> None:
        """Raise it again if waiting is better than answering without."""
        if isinstance(error, RefusedError):
            wait = error.code in TOKEN_ERRORS
        else:
            wait = bool(error.seconds) or time.time() - self._question.accepted < PATIENCE_SECONDS
        if wait:
            raise error
        warn_rarely(str(error))
