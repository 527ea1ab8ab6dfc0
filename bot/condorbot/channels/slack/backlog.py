"""Accepted questions, kept in the state file until they are answered.

A worker holds a question on a short lease, which its process renews. When a process dies its
leases run out, and its successor, or a replica on the same file, carries on. Only
accepting a question waits for the disk, since an acknowledgement waits for every writer.
"""

from __future__ import annotations

import json
import math
import threading
import time
import uuid
from dataclasses import dataclass

from condorbot.channels.slack.question import PRIVATE_LANE, Question
from condorbot.channels.state import State, Status
from condorbot.model import Answer

CHANNEL = "slack"
LEASE_SECONDS = 4.0
LULL_SECONDS = 0.25
SCRUB_SECONDS = 30
MOST_ORIGINALS = 1_000
_ROW = f"channel = '{CHANNEL}' AND key = ?"


@dataclass(frozen=True, slots=True)
class Job:
    """`maybe_sent`: an earlier try may have posted. `crashes` counts tries that never ended."""

    question: Question
    stored: str
    reply: str
    maybe_sent: bool
    crashes: int


@dataclass(frozen=True, slots=True)
class Outcome:
    status: Status
    answer: Answer | None = None
    reply: str = ""
    link: str = ""
    thread: str = ""
    remarks: tuple[str, ...] = ()


class Backlog:
    def __init__(self, state: State) -> None:
        self.state = state
        self.arrivals = threading.Semaphore(0)
        self._owner = uuid.uuid4().hex
        # These are guarded by the state's lock.
        self._in_hand: set[str] = set()
        self._originals: dict[str, tuple[str, Question]] = {}
        self._last_accepted = self._scrub_by = -math.inf

    def accept(self, question: Question, *, delay: float = 0) -> bool:
        """True once it is safely on disk; False if it is nothing new."""
        key, stored = question.key, question.stored()
        with self.state.transaction() as db:
            known = db.execute(f"SELECT revision FROM questions WHERE {_ROW}", (key,)).fetchone()
            if known and not question.supersedes(known[0]):
                return False
            self.state.claim(CHANNEL, key)
            db.execute(f"UPDATE questions SET revision = ? WHERE {_ROW}", (question.revision, key))
            db.execute(
                "INSERT INTO waiting (channel, key, lane, due, question) VALUES (?, ?, ?, ?, ?) "
                "ON CONFLICT (channel, key) DO UPDATE "
                "SET question = excluded.question, due = excluded.due",
                (CHANNEL, key, question.lane, time.time() + delay, stored),
            )
            self._last_accepted = time.monotonic()
            # What may not be stored, such as a response_url, serves for as long as we run.
            self._originals[key] = (stored, question)
            if len(self._originals) > MOST_ORIGINALS:
                del self._originals[next(iter(self._originals))]
        self.arrivals.release()
        return True

    def ask_again(self, question: Question) -> None:
        """Unless it is waiting anyway."""
        with self.state.transaction() as db:
            db.execute(
                "INSERT OR IGNORE INTO waiting (channel, key, lane, due, question) "
                "VALUES (?, ?, ?, 0, ?)",
                (CHANNEL, question.key, question.lane, question.stored()),
            )
        self.arrivals.release()

    def take(self, *, only_private: bool = False) -> Job | None:
        """The oldest question that is due, free, and first in its lane."""
        with self.state.reading():
            # Only once the lease is on disk: nobody would let go of a job that was never given.
            if job := self._leased(only_private=only_private):
                self._in_hand.add(job.question.key)
        return job

    def _leased(self, *, only_private: bool) -> Job | None:
        now = time.time()
        with self.state.transaction(flushed=False) as db:
            row = db.execute(
                "SELECT key, question, maybe_sent, attempts FROM waiting AS mine "
                "WHERE +channel = ? AND due <= ? AND leased_until <= ? AND lane LIKE ? "
                "AND key NOT IN (SELECT value FROM json_each(?)) AND NOT EXISTS "
                "(SELECT 1 FROM waiting WHERE lane = mine.lane AND rowid < mine.rowid) "
                "ORDER BY rowid LIMIT 1",
                (CHANNEL, now, now, f"{PRIVATE_LANE if only_private else ''}%", self._held()),
            ).fetchone()
            if not row:
                return None
            key, stored, maybe_sent, attempts = row
            db.execute(
                "UPDATE waiting SET owner = ?, leased_until = ?, maybe_sent = 1, "
                f"attempts = attempts + 1 WHERE {_ROW}",
                (self._owner, now + LEASE_SECONDS, key),
            )
            record = self.state.lookup(CHANNEL, key)
            same, original = self._originals.get(key, ("", None))
            question = original if original and same == stored else Question.restored(stored)
        return Job(question, stored, record.reply if record else "", bool(maybe_sent), attempts)

    def finish(self, job: Job, outcome: Outcome) -> None:
        """Forget the paste, unless an edit came meanwhile: that waits for its own turn."""
        key = job.question.key
        with self.state.transaction(flushed=False) as db:
            self.state.record(
                CHANNEL,
                key,
                outcome.answer,
                status=outcome.status,
                link=outcome.link,
                reply=outcome.reply,
                thread=outcome.thread,
                sender=job.question.user,
            )
            done = db.execute(
                f"DELETE FROM waiting WHERE {_ROW} AND question = ?", (key, job.stored)
            )
            if done.rowcount:
                self._originals.pop(key, None)
            else:
                self.postpone(job, 0, maybe_sent=False)
            self._scrub_by = min(self._scrub_by, time.monotonic() + SCRUB_SECONDS)

    def postpone(self, job: Job, seconds: float, *, maybe_sent: bool) -> None:
        with self.state.transaction(flushed=False) as db:
            db.execute(
                "UPDATE waiting SET owner = '', leased_until = 0, attempts = 0, maybe_sent = ?, "
                f"due = max(due, ?) WHERE {_ROW}",
                (maybe_sent, time.time() + seconds, job.question.key),
            )

    def let_go(self, job: Job) -> None:
        """Stop renewing the lease, whether or not the job's end could be written down."""
        with self.state.reading():
            self._in_hand.discard(job.question.key)

    def maintain(self) -> None:
        """Call this several times a lease."""
        with self.state.transaction(flushed=False) as db:
            db.execute(
                "UPDATE waiting SET leased_until = ? WHERE channel = ? AND owner = ? "
                "AND key IN (SELECT value FROM json_each(?))",
                (time.time() + LEASE_SECONDS, CHANNEL, self._owner, self._held()),
            )
        with self.state.reading():
            # Scrubbing holds up acknowledgements, so for a while it waits for a lull.
            now = time.monotonic()
            lull = now - self._last_accepted > LULL_SECONDS
            if now > self._scrub_by - (SCRUB_SECONDS if lull else 0) and self.state.scrub():
                self._scrub_by = math.inf

    def waiting(self, *, due_by: float = math.inf) -> int:
        with self.state.reading() as db:
            query = "SELECT count(*) FROM waiting WHERE channel = ? AND due <= ?"
            return int(db.execute(query, (CHANNEL, due_by)).fetchone()[0])

    def revision_of(self, key: str) -> str:
        with self.state.reading() as db:
            row = db.execute(f"SELECT revision FROM questions WHERE {_ROW}", (key,)).fetchone()
        return str(row[0]) if row else ""

    def is_busy(self, lane: str) -> bool:
        with self.state.reading() as db:
            return bool(db.execute("SELECT 1 FROM waiting WHERE lane = ?", (lane,)).fetchone())

    def is_asking(self, question: Question) -> bool:
        """Whether the same person has asked in the same thread, and has no answer on file yet."""
        with self.state.reading() as db:
            rows = db.execute("SELECT question FROM waiting WHERE lane = ?", (question.lane,))
            others = [Question.restored(stored) for (stored,) in rows]
        return any(each.manner == "asked" and each.user == question.user for each in others)

    def _held(self) -> str:
        return json.dumps(list(self._in_hand))
