"""The evidence as a person would paste it: commands, each with what it printed."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterable
from pathlib import Path

from condorbot.errors import InputError
from condorbot.paste import decode, mask
from condorbot.paste.secrets import MASK

LONGEST_LINE = 3000
_MOST_DECODED = 1 << 20
# HTCondor repeats a job's arguments, environment and variables in these messages.
_REPEATED = re.compile(
    r"(with arguments ).*?(?=: (?:invalid interpreter|\(errno=)|$)"
    r"|((?:About|Using wrapper \S+) to exec \S+ )\S.*"
    r"|(Create_Process\([^,\n]+,).+?(?=, \.\.\.\) failed|$)"
    r"|(the line '\S+ ?= ?).+?(?=' was unused|$)"
    r"|(\b(?:Env|Environment|Args|Arguments) = ).*",
    re.MULTILINE,
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]+")


def shareable(text: str) -> str:
    """Without secrets, and without characters that a terminal would obey."""
    plain = _CONTROL.sub(" ", mask(text))
    return _REPEATED.sub(lambda found: f"{found[found.lastindex or 0]}{MASK}", plain)


def section(command: str, printed: str, *, last: int | None = None) -> str:
    """Empty if nothing was printed. Secrets go first, as half of one would not be recognised."""
    lines = shareable(printed.replace("\r\n", "\n").replace("\r", "\n")).strip("\n").split("\n")
    kept = [line[:LONGEST_LINE].rstrip() for line in (lines[-last:] if last else lines)]
    return "\n".join([f"$ {shareable(command)}", *kept]) if any(kept) else ""


def as_text(pieces: Iterable[bytes]) -> str:
    """A damaged stretch of a log counts as nothing."""
    try:
        return decode(b"\n".join(pieces)[-_MOST_DECODED:])
    except InputError:
        return ""


def quoted(path: Path) -> str:
    return shlex.quote(" ".join(str(path).splitlines()))
