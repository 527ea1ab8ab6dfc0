"""Put back together a long paste that Slack sent as several messages."""

from __future__ import annotations

import threading
import time
from dataclasses import dataclass, field
from decimal import Decimal

from condorbot.channels.slack.question import Post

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


class Pieces:
    """The latest messages, in memory only. They may arrive in any order, and more than once."""

    def __init__(self) -> None:
        self._seen: dict[tuple[str, str], Piece] = {}
        self._lock = threading.Lock()

    def run_of(self, writer: str, piece: Piece) -> list[Piece]:
        """The whole paste that `piece` is part of. `writer` names one person in one place."""
        with self._lock:
            known = self._seen.get((writer, piece.ts))
            if not known or Decimal(piece.edited or 0) >= Decimal(known.edited or 0):
                self._seen[writer, piece.ts] = piece
            theirs = [each for (name, _), each in self._seen.items() if name == writer]
            self._forget()
        run: list[Piece] = []
        for each in sorted(theirs, key=lambda each: Decimal(each.ts)):
            if run and not _continues(run, each):
                if Decimal(each.ts) > Decimal(piece.ts):
                    break
                run = []
            run.append(each)
        return run

    def _forget(self) -> None:
        oldest = time.monotonic() - REMEMBERED_SECONDS
        while self._seen:
            key, piece = next(iter(self._seen.items()))
            if piece.seen > oldest and len(self._seen) <= MOST_REMEMBERED:
                return
            del self._seen[key]


def _continues(run: list[Piece], piece: Piece) -> bool:
    return (
        run[-1].long
        and Decimal(piece.ts) - Decimal(run[-1].ts) <= MOST_SECONDS_APART
        and not (piece.mention and any(each.mention for each in run))
    )
