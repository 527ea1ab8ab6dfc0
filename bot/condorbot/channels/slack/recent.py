"""What is kept in memory for a while, so that it need not be fetched or read again."""

from __future__ import annotations

import threading
import time
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """Past `most_size`, what has gone unused the longest is dropped."""

    def __init__(self, seconds: float, most_size: int) -> None:
        self._seconds, self._most_size = seconds, most_size
        self._kept: dict[str, tuple[Value, int, float]] = {}
        self._lock = threading.Lock()

    def get(self, key: str) -> Value | None:
        with self._lock:
            if (kept := self._kept.pop(key, None)) and kept[2] > time.monotonic():
                self._kept[key] = kept
                return kept[0]
        return None

    def put(self, key: str, value: Value, size: int = 1) -> None:
        with self._lock:
            self._kept.pop(key, None)
            self._kept[key] = value, size, time.monotonic() + self._seconds
            excess = sum(kept[1] for kept in self._kept.values()) - self._most_size
            while excess > 0:
                excess -= self._kept.pop(next(iter(self._kept)))[1]

    def drop(self, key: str) -> None:
        with self._lock:
            self._kept.pop(key, None)

    def expire(self) -> None:
        with self._lock:
            now = time.monotonic()
            self._kept = {key: kept for key, kept in self._kept.items() if kept[2] > now}
