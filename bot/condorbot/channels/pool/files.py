"""Read the end of a file that may be huge, missing, or no plain file at all."""

from __future__ import annotations

import os
import stat
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from errno import ENOENT
from functools import cache, partial
from pathlib import Path

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.waiting import within

MEGABYTE = 1 << 20
MOST_OF_A_LOG = 32 * MEGABYTE
# Files that share a thread, and one allowance of time.
_BATCH = 50
# Opening a FIFO would otherwise wait for a writer.
_WITHOUT_WAITING = getattr(os, "O_NONBLOCK", 0) | getattr(os, "O_NOCTTY", 0)


@dataclass(frozen=True, slots=True)
class Tail:
    """`cut` is whether the file has more before `data`."""

    data: bytes = b""
    cut: bool = False
    modified: float = 0


def read_tail(point: AccessPoint, path: Path, *, owner: str = "", optional: bool = False) -> Tail:
    """Empty, with a note, if the file cannot be read. `owner` is that of the job that names it."""
    return read_tails(point, [(str(path), owner, optional)], most=MOST_OF_A_LOG)[0]


def read_tails(
    point: AccessPoint, wanted: Sequence[tuple[str, str, bool]], *, most: int
) -> list[Tail]:
    """For each path, owner and whether it may be missing. One that hangs ends the reading."""
    tails: list[Tail] = []
    for start in range(0, len(wanted), _BATCH):
        batch = wanted[start : start + _BATCH]
        outcomes: list[Tail | OSError] = []
        with suppress(TimeoutError):
            within(point.seconds, partial(_read_each, batch, most, outcomes))
        for (path, _, optional), outcome in zip(batch, outcomes[:], strict=False):
            tails.append(outcome if isinstance(outcome, Tail) else Tail())
            if isinstance(outcome, OSError) and not (optional and outcome.errno == ENOENT):
                why = outcome.strerror or outcome
                point.note(f"Could not read {path}: {why}.", topic="files that could not be read")
        if len(tails) < start + len(batch):
            point.note(f"Could not read {wanted[len(tails)][0]}: no answer in {point.seconds:g} s.")
            break
    return tails + [Tail()] * (len(wanted) - len(tails))


def _read_each(
    batch: Sequence[tuple[str, str, bool]], most: int, outcomes: list[Tail | OSError]
) -> None:
    for path, owner, _ in batch:
        try:
            outcomes.append(_read(path, most, owner))
        except OSError as error:
            outcomes.append(error)


def _read(path: str, most: int, owner: str) -> Tail:
    # Before opening, which can disturb a device or a FIFO's writer, and again after.
    _check(os.stat(path), owner)
    with open(path, "rb", opener=lambda name, how: os.open(name, how | _WITHOUT_WAITING)) as file:
        status = os.fstat(file.fileno())
        _check(status, owner)
        start = file.seek(max(status.st_size - most, 0))
        data = file.read(status.st_size - start)
    if start and (line_end := data.find(b"\n", 0, -1)) >= 0:
        data = data[line_end + 1 :]
    return Tail(data, start > 0, status.st_mtime)


def _check(status: os.stat_result, owner: str) -> None:
    if not stat.S_ISREG(status.st_mode):
        raise OSError("it is not a regular file")
    # A job can name any file. An admin who looks at it must not paste one of their own.
    if owner and sys.platform != "win32" and _user_id(owner) not in (os.geteuid(), status.st_uid):
        raise OSError(f"it does not belong to the job's owner, {owner}")


@cache
def _user_id(name: str) -> int | None:
    import pwd

    try:
        return pwd.getpwnam(name).pw_uid
    except KeyError:
        return None
