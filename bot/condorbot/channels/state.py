"""The one SQLite file that all channels share: ids and outcomes, and no paste once it is answered.

Several processes, and several threads of each, may use it at the same time.
"""

from __future__ import annotations

import hmac
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Self

import platformdirs

from condorbot.errors import CondorbotError
from condorbot.model import Answer

DAY = 86_400.0
KEEP_DAYS = 90
FILE_NAME = "state.sqlite3"
BUSY_SECONDS = 30
_APPLICATION_ID = int.from_bytes(b"cndb")

# Entry N takes a file from version N to N + 1. Add entries; never change one that was released.
_MIGRATIONS = (
    """
    CREATE TABLE salt (value BLOB NOT NULL);
    INSERT INTO salt VALUES (randomblob(32));
    CREATE TABLE cursors (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE questions (
        channel TEXT NOT NULL, key TEXT NOT NULL, at REAL NOT NULL,
        status TEXT NOT NULL DEFAULT 'claimed', revision TEXT NOT NULL DEFAULT '',
        cause TEXT NOT NULL DEFAULT '', category TEXT NOT NULL DEFAULT '',
        confidence TEXT NOT NULL DEFAULT '', link TEXT NOT NULL DEFAULT '',
        reply TEXT NOT NULL DEFAULT '', thread TEXT NOT NULL DEFAULT '',
        sender TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (channel, key));
    CREATE INDEX questions_by_age ON questions (at);
    CREATE INDEX questions_by_thread ON questions (channel, thread, at);
    CREATE INDEX questions_by_sender ON questions (channel, sender, at);
    CREATE TABLE feedback (
        channel TEXT NOT NULL, key TEXT NOT NULL, voter TEXT NOT NULL, helped INTEGER NOT NULL,
        PRIMARY KEY (channel, key, voter),
        FOREIGN KEY (channel, key) REFERENCES questions ON DELETE CASCADE);
    CREATE TABLE waiting (
        channel TEXT NOT NULL, key TEXT NOT NULL, lane TEXT NOT NULL, due REAL NOT NULL,
        attempts INTEGER NOT NULL DEFAULT 0, maybe_sent INTEGER NOT NULL DEFAULT 0,
        owner TEXT NOT NULL DEFAULT '', leased_until REAL NOT NULL DEFAULT 0,
        question TEXT NOT NULL,
        PRIMARY KEY (channel, key),
        FOREIGN KEY (channel, key) REFERENCES questions ON DELETE CASCADE);
    CREATE INDEX waiting_by_lane ON waiting (lane)
    """,
    """
    CREATE TABLE hand_overs (
        thread TEXT PRIMARY KEY, channel TEXT NOT NULL, at REAL NOT NULL, cause TEXT NOT NULL,
        link TEXT NOT NULL, told INTEGER NOT NULL);
    CREATE INDEX questions_in_thread ON questions (thread, at)
    """,
)
VERSION = len(_MIGRATIONS)

Status = Literal["claimed", "done", "skipped", "failed"]


class StateError(CondorbotError):
    """The state file cannot be used."""


@dataclass(frozen=True, slots=True)
class Record:
    """What became of one question. `skipped` means that it was no question for us."""

    status: Status
    at: float
    cause: str
    category: str
    confidence: str
    link: str
    reply: str


def default_path() -> Path:
    """`CONDORBOT_STATE` names the file or, if it exists as one or has no suffix, its folder."""
    chosen = os.environ.get("CONDORBOT_STATE")
    if not chosen:
        return platformdirs.user_state_path("condorbot", appauthor=False) / FILE_NAME
    path = Path(chosen).expanduser()
    is_folder = os.path.isdir(path) or not (path.suffix or os.path.isfile(path))
    return path / FILE_NAME if is_folder else path


class State:
    """`State()` opens the default file, and makes it if need be. Close it, or use `with`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or default_path()
        self._lock = threading.RLock()
        with self._explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            # Closing a descriptor drops this process's locks on the file, so only a new one is
            # opened here. SQLite gives its side files the same mode.
            with suppress(FileExistsError):
                self.path.touch(mode=0o600, exist_ok=False)
            self._db = sqlite3.connect(
                self.path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def lookup(self, channel: str, key: str) -> Record | None:
        with self.reading() as db:
            row = db.execute(
                "SELECT status, at, cause, category, confidence, link, reply FROM questions "
                "WHERE channel = ? AND key = ?",
                (channel, key),
            ).fetchone()
        return Record(*row) if row else None

    def claim(self, channel: str, key: str, *, stale_after: float | None = None) -> bool:
        """True for exactly one caller, who then calls `record` or `release`.

        A claim with no outcome after `stale_after` seconds was left by a crash, and is taken over.
        """
        now = time.time()
        with self.transaction() as db:
            return bool(
                db.execute(
                    "INSERT INTO questions (channel, key, at) VALUES (?, ?, ?) "
                    "ON CONFLICT (channel, key) DO UPDATE SET at = excluded.at "
                    "WHERE status = 'claimed' AND at <= ?",
                    (channel, key, now, None if stale_after is None else now - stale_after),
                ).rowcount
            )

    def release(self, channel: str, key: str) -> None:
        """Give up a claim that has no outcome, so that the question can be claimed again."""
        with self.transaction() as db:
            db.execute(
                "DELETE FROM questions WHERE channel = ? AND key = ? AND status = 'claimed'",
                (channel, key),
            )

    def record(
        self,
        channel: str,
        key: str,
        answer: Answer | None = None,
        *,
        status: Status = "done",
        link: str = "",
        reply: str = "",
        thread: str = "",
        sender: str = "",
    ) -> None:
        """Keep the first finding's cause, category and confidence, and nothing else of `answer`.

        `link` leads to the question. `reply` names our reply, and is empty if there is none.
        `thread` and `sender` are kept only as hashes, for `recent_replies`.
        """
        first = answer.findings[0] if answer and answer.findings else None
        found = (first.cause, first.category, first.confidence) if first else ("", "", "")
        hashes = (self._hashed(thread), self._hashed(sender))
        with self.transaction() as db:
            self.claim(channel, key)
            db.execute(
                "UPDATE questions SET status = ?, cause = ?, category = ?, confidence = ?, "
                "link = ?, reply = ?, thread = ?, sender = ? WHERE channel = ? AND key = ?",
                (status, *found, link, reply, *hashes, channel, key),
            )

    def recent_replies(
        self,
        channel: str,
        seconds: float,
        *,
        thread: str | None = None,
        sender: str | None = None,
        cause: str | None = None,
    ) -> int:
        """How many questions of the last `seconds` got a reply and match all that is given."""
        wanted = {
            "channel": channel,
            "thread": thread and self._hashed(thread),
            "sender": sender and self._hashed(sender),
            "cause": cause,
        }
        given = {column: value for column, value in wanted.items() if value is not None}
        matches = " AND ".join(f"{column} = ?" for column in given)
        with self.reading() as db:
            query = f"SELECT count(*) FROM questions WHERE {matches} AND at > ? AND reply != ''"
            return int(db.execute(query, (*given.values(), time.time() - seconds)).fetchone()[0])

    def answered_in(self, channel: str, thread: str) -> list[str]:
        """The keys of the thread's questions that have a reply."""
        with self.reading() as db:
            query = "SELECT key FROM questions WHERE channel = ? AND thread = ? AND reply != ''"
            return [key for (key,) in db.execute(query, (channel, self._hashed(thread)))]

    def latest_thread(self, channel: str, prefix: str, seconds: float) -> str:
        """The key of the latest answered question that has this prefix and began its thread."""
        with self.reading() as db:
            rows = db.execute(
                "SELECT key, thread FROM questions WHERE channel = ? AND key GLOB ? AND at > ? "
                "AND status = 'done' AND reply != '' ORDER BY at DESC",
                (channel, f"{prefix}*", time.time() - seconds),
            ).fetchall()
        return next((str(key) for key, thread in rows if thread == self._hashed(key)), "")

    def vote(self, channel: str, key: str, voter: str, *, helped: bool) -> bool:
        """Keep one person's latest opinion of an answer. False if the question is not on file."""
        with self.transaction() as db:
            return bool(
                db.execute(
                    "INSERT OR REPLACE INTO feedback "
                    "SELECT channel, key, ?, ? FROM questions WHERE channel = ? AND key = ?",
                    (self._hashed(voter), helped, channel, key),
                ).rowcount
            )

    def thank(self, thread: str, voter: str) -> bool:
        """A Helped for the thread's latest answer, unless people have taken the thread over."""
        with self.transaction():
            last = None if self.is_handed_over(thread) else self._latest_answer(thread)
            return bool(last and self.vote(last[0], last[1], voter, helped=True))

    def hand_over(self, channel: str, thread: str, *, link: str = "", told: bool = False) -> None:
        """Keep a thread's first hand-over, and whether the staff were `told` of it."""
        with self.transaction() as db:
            last = self._latest_answer(thread)
            db.execute(
                "INSERT INTO hand_overs VALUES (?, ?, ?, ?, ?, ?) "
                "ON CONFLICT (thread) DO UPDATE SET told = max(told, excluded.told)",
                (self._hashed(thread), channel, time.time(), last[2] if last else "", link, told),
            )

    def is_handed_over(self, thread: str, *, told: bool = False) -> bool:
        """If `told`, only a hand-over of which the staff were told counts."""
        with self.reading() as db:
            query = "SELECT 1 FROM hand_overs WHERE thread = ? AND told >= ?"
            return bool(db.execute(query, (self._hashed(thread), told)).fetchone())

    def cursor(self, name: str) -> str | None:
        with self.reading() as db:
            row = db.execute("SELECT value FROM cursors WHERE name = ?", (name,)).fetchone()
        return str(row[0]) if row else None

    def set_cursor(self, name: str, value: str) -> None:
        """Remember how far a watcher has come. Cursors are never pruned."""
        with self.transaction() as db:
            db.execute("INSERT OR REPLACE INTO cursors VALUES (?, ?)", (name, value))

    def prune(self, days: float = KEEP_DAYS) -> int:
        """Forget older questions of every channel, and their feedback. Returns how many."""
        with self.transaction() as db:
            oldest = time.time() - days * DAY
            db.execute("DELETE FROM hand_overs WHERE at < ?", (oldest,))
            return db.execute("DELETE FROM questions WHERE at < ?", (oldest,)).rowcount

    def scrub(self) -> bool:
        """Empty the write-ahead log, where deleted text lingers. False if others are using it."""
        with self.reading() as db:
            db.execute("PRAGMA busy_timeout = 0")
            try:
                return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                db.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")

    def check(self) -> None:
        """Raises StateError unless the file takes a write, and every page of it can be read."""
        with self.transaction(flushed=False) as db:
            db.execute(f"PRAGMA user_version = {VERSION}")
        # A connection of its own has no pages in its cache, and holds up nobody.
        address = f"{self.path.absolute().as_uri()}?mode=ro"
        with self._explained(), closing(sqlite3.connect(address, uri=True)) as fresh:
            if fresh.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("some of its pages are corrupt")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._explained():
            yield self._db

    @contextmanager
    def transaction(self, *, flushed: bool = True) -> Iterator[sqlite3.Connection]:
        """All or nothing, and one writer at a time. An inner one joins the outer.

        Unflushed, it survives a crash at once, but a power cut only after the next flush or scrub.
        """
        with self.reading() as db:
            if db.in_transaction:
                yield db
                return
            db.execute(f"PRAGMA synchronous = {'FULL' if flushed else 'NORMAL'}")
            db.execute("BEGIN IMMEDIATE")
            with db:
                yield db

    def _latest_answer(self, thread: str) -> tuple[str, str, str] | None:
        """Its channel, key and cause. A follow-up only adds to the answer before it."""
        row = self._db.execute(
            "SELECT channel, key, cause FROM questions "
            "WHERE thread = ? AND thread != '' AND reply != '' AND cause != '' "
            "AND cause NOT LIKE 'follow-up:%' ORDER BY at DESC LIMIT 1",
            (self._hashed(thread),),
        ).fetchone()
        return (row[0], row[1], row[2]) if row else None

    def _prepare(self) -> None:
        self._version()  # Before anything is changed: it may be somebody else's file.
        if self.path.stat().st_mode & 0o077:
            self.path.chmod(0o600)
        self._use_write_ahead_log()
        for setting in ("foreign_keys = ON", "secure_delete = ON"):
            self._db.execute(f"PRAGMA {setting}")
        with self.transaction() as db:
            for migration in _MIGRATIONS[self._version() :]:
                for statement in migration.split(";"):
                    db.execute(statement)
                db.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {VERSION}")
            self._salt: bytes = db.execute("SELECT value FROM salt").fetchone()[0]

    def _use_write_ahead_log(self) -> None:
        # SQLite does not wait for this lock, and two watchers may be making the file together.
        deadline = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _version(self) -> int:
        version, application, tables = self._db.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if tables and application != _APPLICATION_ID:
            raise StateError(
                f"{self.path} is another program's database: set CONDORBOT_STATE to another file."
            )
        if version > VERSION:
            raise StateError(
                f"{self.path} was written by a newer condorbot (format {version}; this one reads "
                f"up to {VERSION}): upgrade condorbot, or set CONDORBOT_STATE to another file."
            )
        return int(version)

    def _hashed(self, name: str) -> str:
        data = name.encode(errors="backslashreplace")
        return name and hmac.new(self._salt, data, "sha256").hexdigest()[:32]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.DatabaseError) as error:
            raise StateError(
                f"cannot use the state file {self.path} ({error}): mend that, or set "
                "CONDORBOT_STATE to a file on a local disk that this user can write."
            ) from error
