"""An attachment that could not be read, and why."""

from __future__ import annotations

from typing import NamedTuple

TOO_LARGE = "too large"
DAMAGED = "damaged or locked"
NOT_TEXT = "not plain text"
EMPTY = "empty"


class UnreadableError(Exception):
    """Its message completes "it is ..."."""


class Unread(NamedTuple):
    name: str
    why: str

    @property
    def sentence(self) -> str:
        return f"I did not read {self.name}: it is {self.why}."

    @property
    def label(self) -> str:
        return f"{self.name} ({self.why})"
