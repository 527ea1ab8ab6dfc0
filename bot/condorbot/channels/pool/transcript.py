"""The evidence, piece by piece: as parts for the engine, or as a person would paste it."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from condorbot.errors import InputError
from condorbot.paste import abridge_arguments, decode, mask
from condorbot.paste.parts import Part

LONGEST_LINE = 3000
_MOST_DECODED = 1 << 20
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]+")


class Section(NamedTuple):
    """`text` is what `command` would print from `file`. `job` is set if that is its error file."""

    text: str = ""
    command: str = ""
    file: str = ""
    job: str = ""

    @property
    def pasted(self) -> str:
        whose = f" # error file of job {self.job}" if self.job else ""
        return f"$ {self.command}{whose}\n{self.text}" if self.command else self.text

    @property
    def part(self) -> Part:
        text = self.text if self.job else self.pasted
        return Part(text, self.file, form="file" if self.file else "message", job=self.job)


def shareable(text: str) -> str:
    """Without secrets and arguments, and without characters that a terminal would obey."""
    return "\n".join(map(abridge_arguments, _CONTROL.sub(" ", mask(text)).split("\n")))


def section(
    command: str, printed: str, *, last: int | None = None, file: Path | None = None
) -> Section:
    """Secrets go before the cut, as half of one would not be recognised."""
    if not printed.strip():
        return Section()
    lines = shareable(printed.replace("\r\n", "\n").replace("\r", "\n")).strip("\n").split("\n")
    kept = [line[:LONGEST_LINE].rstrip() for line in (lines[-last:] if last else lines)]
    if not any(kept):
        return Section()
    return Section(
        "\n".join(kept), command and shareable(command), shareable(_one_line(file)) if file else ""
    )


def remarks(lines: Iterable[str]) -> Section:
    """What was counted here. knowledge/rules/whole-queue.yaml reads these lines."""
    return section("", "\n".join(f"# {' '.join(line.split())}" for line in lines))


def as_text(pieces: Iterable[bytes]) -> str:
    """A damaged stretch of a log counts as nothing."""
    try:
        return decode(b"\n".join(pieces)[-_MOST_DECODED:])
    except InputError:
        return ""


def quoted(path: Path) -> str:
    return shlex.quote(_one_line(path))


def _one_line(path: Path) -> str:
    return " ".join(str(path).splitlines())
