"""What is new or worse since the last scan, and the small file by which that is known.

A log is known by a hash of its first bytes, which outlasts renaming, copying and packing.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from condorbot.compression import DAMAGE
from condorbot.errors import CondorbotError
from condorbot.scan.blocks import CUT_SHORT, UNREADABLE, pieces
from condorbot.scan.log_files import EMPTY, Source, family_of
from condorbot.scan.report import BlackHole, Problem, Report, Restarts, Trouble

FORMAT = "condorbot digest 1"
# A log that is out of reach for a while is not told all over again.
MOST_ABSENT_LOGS = 200
_HEAD = 1024
# The schedd fills in this header of its event log as it rotates the file.
_REWRITTEN = re.compile(rb".*Global JobLog:.*")


@dataclass(frozen=True, slots=True)
class Digest:
    new: tuple[Trouble, ...]
    worse: tuple[Trouble, ...]
    black_holes: tuple[BlackHole, ...]
    restarts: tuple[Restarts, ...]
    problems: tuple[Problem, ...]

    def __bool__(self) -> bool:
        return any((self.new, self.worse, self.black_holes, self.restarts, self.problems))


def with_rotated(paths: Iterable[Path]) -> Iterator[Path]:
    """What was logged just before a rotation is no longer in the file that was named."""
    for path in paths:
        yield path
        with suppress(OSError):
            if not path.is_dir():
                beside = sorted(path.parent.iterdir())
                yield from (
                    other for other in beside if family_of(other) == str(path) != str(other)
                )


class Memory:
    """It holds hashes and counts alone: how far each log was read, and what has been told."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._read, self._told = _load(path)
        self._marks: list[tuple[str, str]] = []
        self._present: dict[str, int] = {}

    def read_before(self, source: Source) -> int:
        """Call it for each source in turn. A log may have been shorter than `_HEAD` last time."""
        head = b""
        with suppress(*DAMAGE), source.path.open("rb") as file:
            head = next(pieces(file, _HEAD), b"")
        sizes = [1 << power for power in reversed(range(len(head).bit_length()))]
        keys = [_hash(_REWRITTEN.sub(b"", head[:size]) or head[:size]) for size in sizes]
        family = _hash(os.path.abspath(source.family))
        self._marks.append((keys[0] if keys else "", family))
        offsets = next((self._read[key] for key in keys if key in self._read), {})
        return offsets.get(family, min(offsets.values(), default=0))

    def digest(self, report: Report) -> Digest:
        troubles = report.causes + report.daemon_faults
        known = {t for t in troubles if t.new < t.count or _hash(t.finding.cause) in self._told}
        self._present = {_hash(trouble.finding.cause): trouble.count for trouble in troubles}
        return Digest(
            new=tuple(t for t in troubles if t.new and t not in known),
            worse=tuple(t for t in troubles if t.new and t in known),
            black_holes=tuple(h for h in report.black_holes if self._rose(f"@{h.host}", h.failed)),
            restarts=tuple(r for r in report.restarts if r.cause and self._rose(r.job, r.starts)),
            problems=tuple(filter(self._is_news, report.problems)),
        )

    def _rose(self, name: str, level: int) -> bool:
        self._present[_hash(name)] = level
        return level > self._told.get(_hash(name), 0)

    def _is_news(self, problem: Problem) -> bool:
        """A live log is often empty, or in mid-line. One that cannot be read is never all right."""
        if problem.text in (EMPTY, CUT_SHORT):
            return False
        return self._rose(f"{problem.file} {problem.text}", 1) or UNREADABLE in problem.text

    def save(self, report: Report) -> None:
        """Once its digest has been delivered."""
        read: dict[str, dict[str, int]] = {}
        for (key, family), offset in zip(self._marks, report.read_to, strict=True):
            if key and offset > 0:
                offsets = read.setdefault(key, {})
                offsets[family] = max(offset, offsets.get(family, 0))
        absent = [pair for pair in self._read.items() if pair[0] not in read][:MOST_ABSENT_LOGS]
        text = json.dumps({"format": FORMAT, "read": read | dict(absent), "told": self._present})
        draft = self._path.with_name(f".{self._path.name}.{os.getpid()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("w", encoding="ascii") as file:
                print(text, file=file, flush=True)
                os.fsync(file.fileno())
            draft.replace(self._path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise CondorbotError(f"cannot write {self._path}: {error.strerror}") from error


def _load(path: Path) -> tuple[dict[str, dict[str, int]], dict[str, int]]:
    """Any other file is refused, so that a slip on the command line overwrites nothing."""
    try:
        with path.open("rb") as file:
            start = file.read(64)
            if not start and path.is_file():
                return {}, {}
            data = json.loads(start + file.read() if FORMAT.encode() in start else b"")
        read = {key: _counts(offsets) for key, offsets in data["read"].items()}
        return read, _counts(data["told"])
    except FileNotFoundError:
        return {}, {}
    except OSError as error:
        raise CondorbotError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, TypeError, KeyError, AttributeError):
        raise CondorbotError(
            f"{path} is not a digest's memory, or is damaged: give --digest another file"
        ) from None


def _counts(table: dict[str, int]) -> dict[str, int]:
    return {key: int(count) for key, count in table.items()}


def _hash(data: bytes | str) -> str:
    return blake2b(os.fsencode(data), digest_size=8).hexdigest()
