"""Undo what mail, chat and terminals do to a paste, and mask its secrets."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from condorbot.paste.decoding import MAX_BYTES, decode, refuse_unusable
from condorbot.paste.lines import Line, physical_lines
from condorbot.paste.markup import plain_characters, unescaped
from condorbot.paste.secrets import mask, mask_and_report
from condorbot.paste.wrapping import unwrapped

__all__ = ["MAX_BYTES", "Line", "Paste", "decode", "mask", "repair"]


@dataclass(frozen=True, slots=True)
class Paste:
    """`secrets` maps each kind found to its lines. `repairs` fills as `lines` is read."""

    masked: str
    lines: Iterator[Line]
    secrets: dict[str, list[int]]
    repairs: set[str]


def repair(text: str) -> Paste:
    refuse_unusable(text)
    repairs: set[str] = set()
    masked, secrets = mask_and_report(plain_characters(text, repairs))
    lines = unwrapped(physical_lines(unescaped(masked, repairs), repairs), repairs)
    return Paste(masked, lines, secrets, repairs)
