"""Bound the calls a day, and leave a failing server alone for a while."""

from __future__ import annotations

import time
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from typing import Protocol

from condorbot.opinion.errors import ModelError

REST_SECONDS = 60
_CALLS = "model-calls"


class Store(Protocol):
    """The state file, which all of a site's processes share."""

    def transaction(self) -> AbstractContextManager[object]: ...
    def cursor(self, name: str) -> str | None: ...
    def set_cursor(self, name: str, value: str) -> None: ...


def spend(store: Store, calls_per_day: int) -> None:
    today = datetime.now(UTC).date().isoformat()
    with store.transaction():
        day, _, count = (store.cursor(_CALLS) or "").partition(" ")
        spent = int(count) if day == today else 0
        if spent >= calls_per_day:
            raise ModelError(f"today's {calls_per_day} calls to the model are used up")
        store.set_cursor(_CALLS, f"{today} {spent + 1}")


class Rest:
    """After a failure, a backlog of questions does not wait for the time limit one by one."""

    def __init__(self) -> None:
        self._until, self._reason = 0.0, ""

    def begin(self, reason: str) -> None:
        self._until, self._reason = time.monotonic() + REST_SECONDS, reason

    def check(self) -> None:
        if time.monotonic() < self._until:
            raise ModelError(f"{self._reason}, a moment ago")
