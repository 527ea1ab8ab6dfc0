"""A watcher's large questions, which are read one at a time while it goes on with the others."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any, TypeVar, cast

from condorbot.channels.apart import apart
from condorbot.paste.attachments import SlowError

Result = TypeVar("Result")


class NotYetError(Exception):
    """Come back to this question when `Background.wait` returns."""


class Background:
    def __init__(self) -> None:
        self._large: dict[str, Future[Any] | None] = {}
        self._finished = threading.Event()

    def result(self, key: str, work: Callable[..., Result]) -> Result:
        """`work(quick=True)` if that will do, and else `work(quick=False)` in another process."""
        if key not in self._large:
            try:
                return work(quick=True)
            except SlowError:
                self._large[key] = None
        future = self._large[key]
        if future and future.done():
            return cast(Result, future.result())
        if not self._is_running:
            self._large[key] = future = Future()
            slowly = partial(work, quick=False)
            threading.Thread(target=self._run, args=(future, slowly), daemon=True).start()
        raise NotYetError

    def must_wait(self, key: str) -> bool:
        """Whether fetching the question again would be in vain."""
        future = self._large.get(key)
        return not future.done() if future else key in self._large and self._is_running

    def forget(self, key: str) -> None:
        self._large.pop(key, None)

    @property
    def has_more(self) -> bool:
        return self._is_running or self._finished.is_set()

    def wait(self, seconds: float | None = None) -> None:
        """Until a question has been read, or for `seconds`."""
        if self._finished.wait(seconds):
            self._finished.clear()

    @property
    def _is_running(self) -> bool:
        return any(future and not future.done() for future in self._large.values())

    def _run(self, future: Future[Any], work: Callable[[], Any]) -> None:
        try:
            future.set_result(apart(work))
        except Exception as error:
            future.set_exception(error)
        self._finished.set()
