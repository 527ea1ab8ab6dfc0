"""Regular expressions that are compiled when first used, since one answer needs few of them."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

_MOST_TRIES = 200


class _Lazy:
    def __init__(self, pattern: str, flags: int, needs: tuple[str, ...]) -> None:
        self.pattern, self._flags, self._needs = pattern, flags, needs
        self._tries = 0

    def __getattr__(self, name: str) -> Callable[..., object]:
        if self._needs and name in ("match", "fullmatch", "search"):
            setattr(self, name, guarded := partial(self._if_possible, name))
            return guarded
        return self._compiled(name)

    def _if_possible(self, name: str, text: str, *span: int) -> object:
        # A long paste is read faster by the pattern than by this test.
        self._tries += 1
        if self._tries < _MOST_TRIES and not any(piece in text for piece in self._needs):
            return None
        return self._compiled(name)(text, *span)

    def _compiled(self, name: str) -> Callable[..., object]:
        method: Callable[..., object] = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, method)
        return method


@lru_cache(maxsize=1024)
def regex(pattern: str, flags: int = 0, *, needs: tuple[str, ...] = ()) -> re.Pattern[str]:
    """Every match holds one of `needs`, so a text with none is no reason to compile."""
    return cast("re.Pattern[str]", _Lazy(pattern, flags, needs))
