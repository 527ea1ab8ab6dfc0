"""Put back together a long paste that Slack sent as several messages."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from condorbot.channels.slack.identity import Identity
from condorbot.channels.slack.question import Post
from condorbot.replies.blocks import Json

# Slack splits near 4,000 characters, so a much shorter message was not cut.
LONG_TEXT = 3_500
MOST_SECONDS_APART = 5
REMEMBERED_SECONDS = 600
MOST_REMEMBERED = 300


@dataclass(frozen=True, slots=True)
class Piece:
    ts: str
    post: Post
    edited: str
    long: bool
    mention: bool
    seen: float = field(default_factory=time.monotonic)

    @classmethod
    def of(cls, message: Json, us: Identity, edited: str = "") -> Piece:
        long = len(message.get("text") or "") >= LONG_TEXT
        return cls(message["ts"], Post.of(message, us.user), edited, long, us.is_named_in(message))


class Run(list[Piece]):
    """The pieces of one paste, in order."""

    @property
    def ts(self) -> str:
        return self[0].ts

    @property
    def post(self) -> Post:
        return Post.joined([each.post for each in self])

    @property
    def mention(self) -> bool:
        return any(each.mention for each in self)


def runs(pieces: Iterable[Piece]) -> list[Run]:
    """The pastes among one person's messages in one place."""
    found: list[Run] = []
    for piece in sorted(pieces, key=lambda each: Decimal(each.ts)):
        if not (found and _continues(found[-1], piece)):
            found.append(Run())
        found[-1].append(piece)
    return found


class Pieces:
    """The latest messages, in memory only. They may arrive in any order, and more than once."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], Piece] = {}
        self._lock = threading.Lock()

    def run_of(self, writer: str, piece: Piece) -> Run:
        """The whole paste that `piece` is part of. `writer` names one person in one place."""
        with self._lock:
            known = self._seen.get((writer, piece.ts))
            if not known or Decimal(piece.edited or 0) >= Decimal(known.edited or 0):
                self._seen[writer, piece.ts] = piece
            theirs = [each for (name, _), each in self._seen.items() if name == writer]
            self._forget()
        return next(run for run in runs(theirs) if any(each.ts == piece.ts for each in run))

    def _forget(self) -> None:
        oldest = time.monotonic() - REMEMBERED_SECONDS
        while self._seen:
            key, piece = next(iter(self._seen.items()))
            if piece.seen > oldest and len(self._seen) <= MOST_REMEMBERED:
                return
            del self._seen[key]


def _continues(run: Run, piece: Piece) -> bool:
    return (
        run[-1].long
        and Decimal(piece.ts) - Decimal(run[-1].ts) <= MOST_SECONDS_APART
        and not (piece.mention and run.mention)
    )
