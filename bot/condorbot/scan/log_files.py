"""Find the logs among files and folders, tell which log each is, and put them in time order."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from condorbot.catalog import Catalog
from condorbot.compression import DAMAGE
from condorbot.errors import InputError
from condorbot.facts.survey import observe
from condorbot.paste import mask, repair
from condorbot.readers import Kind, Record, read
from condorbot.readers.daemon_log import named_log
from condorbot.readers.records import DAY, EVENT_LOG
from condorbot.scan.blocks import complaint, pieces, text_of, with_line_feeds
from condorbot.scan.clock import Clock, as_moment, dated
from condorbot.scan.report import Problem

_HEAD, _FIRST_RECORDS = 32 * 1024, 2048
_ROTATION = re.compile(r"(?:[.-](?:old|\d+|\d{8}T\d{6}|gz|bz2|xz))+$")
NOT_A_LOG = "is not an event log or a daemon's log; for other text, use `condorbot ask --file`"


@dataclass(slots=True)
class Source:
    """Rotated files share a `family`. A record begins with `opener`, whose digits are all 0."""

    path: Path
    identity: tuple[int, int | str]
    size: int
    log: str
    opener: bytes
    first_stamp: str
    latest: int

    @property
    def name(self) -> str:
        return mask(str(self.path))

    @property
    def family(self) -> str:
        return _ROTATION.sub("", str(self.path))

    def was_replaced_by(self, file: BinaryIO) -> bool:
        return _identity_of(self.path, os.fstat(file.fileno())) != self.identity


@dataclass(slots=True)
class Shelf:
    """`skipped` names the files of a folder that are no logs."""

    sources: list[Source] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def report(self, path: Path, text: str) -> None:
        if (problem := Problem(mask(str(path)), text)) not in self.problems:
            self.problems.append(problem)


def find_sources(paths: Iterable[Path], catalog: Catalog) -> Shelf:
    shelf = Shelf()
    found: dict[tuple[int, int | str], Source] = {}
    for path, named in _files(paths, shelf):
        try:
            source = _source(path, catalog)
            found.setdefault(source.identity, source)
        except InputError as error:
            if named or (named_log(path.name) and path.stat().st_size):
                shelf.report(path, str(error))
            else:
                shelf.skipped.append(mask(str(path)))
        except DAMAGE as error:
            shelf.report(path, complaint(error))
    # Copying a log renews its file's time, so a year that another log gives is the better guide.
    if newest := max((dated(source.first_stamp) for source in found.values()), default=0):
        for source in found.values():
            source.latest = min(source.latest, newest + 180 * DAY)
    shelf.sources = sorted(found.values(), key=_age)
    return shelf


def _age(source: Source) -> tuple[int, int]:
    """Of two files that begin in the same second, the rotated one is the older."""
    began = Clock(source.latest).moment(source.first_stamp.encode())
    return began, -len(source.path.name)


def _files(paths: Iterable[Path], shelf: Shelf) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was asked for by name."""

    def refused(error: OSError) -> None:
        shelf.report(Path(error.filename), complaint(error))

    for path in paths:
        if not os.path.isdir(path):
            yield path, True
            continue
        for folder, folders, names in os.walk(path, onerror=refused):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            yield from ((Path(folder, name), False) for name in sorted(names))


def _source(path: Path, catalog: Catalog) -> Source:
    status = path.stat()
    if not path.is_file():
        raise InputError("is not a regular file: save it to one first")
    with path.open("rb") as file:
        head = with_line_feeds(next(pieces(file, _HEAD), b""))
    if not head.strip():
        raise InputError("is empty")
    first = next(_stamped(head[:_FIRST_RECORDS]), None) or next(_stamped(head), None)
    if first is None:
        raise InputError(NOT_A_LOG)
    log = EVENT_LOG if first.log == EVENT_LOG else named_log(path.name)
    log = log or _log_by_content(head, catalog)
    line = text_of(head).split("\n")[first.first_line.number - 1]
    return Source(
        path=path,
        identity=_identity_of(path, status),
        size=status.st_size,
        log=log,
        opener=_opener(first, line),
        first_stamp=first.time,
        latest=as_moment(datetime.fromtimestamp(status.st_mtime)),
    )


def _identity_of(path: Path, status: os.stat_result) -> tuple[int, int | str]:
    """Some file systems number no files."""
    return status.st_dev, status.st_ino or os.path.realpath(path)


def _stamped(head: bytes) -> Iterator[Record]:
    try:
        records = read(repair(text_of(head)).lines)
    except InputError:
        return
    for record in records:
        if record.kind is Kind.DAEMON or (record.log == EVENT_LOG and record.time):
            yield record


def _log_by_content(head: bytes, catalog: Catalog) -> str:
    """Other programs' logs have stamps too. An empty name is some daemon's log."""
    survey = observe(_stamped(head), catalog)
    if not survey.native:
        raise InputError(NOT_A_LOG)
    logs = Counter(seen.record.log for seen in survey.observations)
    return logs.most_common(1)[0][0] if logs else ""


def _opener(first: Record, line: str) -> bytes:
    if first.attributes:
        return b"\n<c>" if "<a n=" in line else b"\n{"
    if line.startswith("("):
        return b"\n(0"
    return b"\n0" if line[:1].isdigit() else b"\n"
