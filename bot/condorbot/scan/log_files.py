"""Find the logs among files and folders, tell which log each is, and put them in time order."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import BinaryIO

from condorbot.catalog import Catalog
from condorbot.compression import DAMAGE
from condorbot.errors import InputError
from condorbot.facts.observing import observe
from condorbot.paste import mask
from condorbot.readers import Kind, Record
from condorbot.readers.daemon_log import named_log
from condorbot.readers.records import DAY, EVENT_LOG
from condorbot.scan.blocks import BLOCK, complaint, pieces, text_of, with_line_feeds
from condorbot.scan.clock import NUMERIC_DATE, as_datetime, as_moment, fitting_orders, moment_in
from condorbot.scan.gists import records_in
from condorbot.scan.report import Problem

_HEAD, _FIRST_RECORDS, _FIRST_BYTES = 32 * 1024, 2048, 64
_DATE = re.compile(rb"\n\[?(\d\d?[/.-]\d\d?(?:[/.-]\d\d+)?) +\d\d?:")
_HTCONDORS_DATE = re.compile(r"\d\d?/\d\d?(?:/\d\d)? ")
_ROTATION = re.compile(r"(?:[.-](?:old|\d+|\d{8}T\d{6}|gz|bz2|xz))+$")
ROTATED = "was rotated or emptied during the scan, so some may be missing: scan its folder again"
EMPTY = "is empty"
NOT_A_LOG = "is not an event log or a daemon's log; for other text, use `condorbot ask --file`"


@dataclass(slots=True)
class Source:
    """Rotated files share a `family`. A record begins with `opener`, whose digits are all 0.

    `orders` are those in which its dates may be written, the likeliest first.
    """

    path: Path
    identity: tuple[int, int | str]
    size: int
    log: str
    opener: bytes
    first_stamp: str
    latest: int
    first_bytes: bytes
    orders: list[str] = field(default_factory=lambda: ["mdy"])

    @property
    def family(self) -> str:
        return family_of(self.path)

    def moment(self, stamp: str, order: str = "") -> int:
        return moment_in(stamp, order or self.orders[0], self.latest)

    def is_in(self, file: BinaryIO) -> bool:
        """False once it was moved, or copied and truncated: it may have grown again since."""
        status, at = os.fstat(file.fileno()), file.tell()
        # A seek from the end drops what was buffered.
        size, _ = file.seek(0, os.SEEK_END), file.seek(0)
        same = file.read(len(self.first_bytes)) == self.first_bytes and size >= max(at, self.size)
        file.seek(at)
        return same and _identity_of(self.path, status) == self.identity


def family_of(path: Path) -> str:
    return _ROTATION.sub("", str(path))


@dataclass(slots=True)
class Shelf:
    """`skipped` names the files of a folder that are no logs."""

    since: int
    sources: list[Source] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)

    def report(self, path: Path, text: str) -> None:
        if (problem := Problem(mask(str(path)), text)) not in self.problems:
            self.problems.append(problem)


def find_sources(paths: Iterable[Path], catalog: Catalog, since: int) -> Shelf:
    """Raises InputError if there is none."""
    shelf = Shelf(since)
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
    if not (sources := list(found.values())):
        reasons = "\n".join(f"{problem.file} {problem.text}" for problem in shelf.problems)
        raise InputError(
            reasons or "no event log or daemon's log is there: try `condor_config_val LOG`"
        )
    _settle_dates(sources, shelf)
    # Of two files that begin in the same second, the rotated one is the older.
    shelf.sources = sorted(sources, key=lambda s: (s.moment(s.first_stamp), -len(s.path.name)))
    return shelf


def _settle_dates(sources: list[Source], shelf: Shelf) -> None:
    """One setting gives all daemons their format, so a log in doubt follows the others."""
    dates = {s.path: _dates_in(s) for s in sources if s.log != EVENT_LOG}
    numeric = [source for source in sources if dates.get(source.path)]
    for source in numeric:
        source.orders = fitting_orders(dates[source.path], source.latest, whole=True)
    settled = {source.orders[0] for source in numeric if len(source.orders) == 1}
    for source in numeric:
        source.orders = [order for order in source.orders if order in settled] or source.orders
        date = dates[source.path][-1]
        ends = {source.moment(f"{date} 23:59:59", o): o for o in source.orders if o != "ymd"}
        is_default = _HTCONDORS_DATE.match(source.first_stamp)
        if len(ends) > 1 and (not is_default or min(ends) < shelf.since <= max(ends)):
            # So that --since leaves out nothing that may be recent.
            source.orders = [ends[max(ends)]]
            read_as = f"{as_datetime(max(ends)):%d %B}"
            shelf.report(source.path, f"has ambiguous dates: {date} was taken to be {read_as}")
    # Copying a log renews its file's time, so a year that another log gives is the better guide.
    if newest := max(moment_in(source.first_stamp, source.orders[0]) for source in sources):
        for source in sources:
            source.latest = min(source.latest, newest + 180 * DAY)


def _dates_in(source: Source) -> list[str]:
    """In their order in the file, until only one reading of them is possible."""
    if not (first := NUMERIC_DATE.match(source.first_stamp)):
        return []
    dates = {first[0]: None}
    with suppress(*DAMAGE), source.path.open("rb") as file:
        for piece in map(with_line_feeds, pieces(file, BLOCK)):
            if len(piece) < BLOCK or {*map(text_of, _DATE.findall(piece[-2048:]))} - dates.keys():
                dates |= dict.fromkeys(map(text_of, dict.fromkeys(_DATE.findall(piece))))
            if len({*fitting_orders([*dates], source.latest, whole=False)} - {"ymd"}) < 2:
                break
    return [*dates]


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
        first_bytes = file.peek(_FIRST_BYTES)[:_FIRST_BYTES]
        head = with_line_feeds(next(pieces(file, _HEAD), b""))
    if not head.strip():
        raise InputError(EMPTY)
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
        first_bytes=first_bytes,
    )


def _identity_of(path: Path, status: os.stat_result) -> tuple[int, int | str]:
    """Some file systems number no files."""
    return status.st_dev, status.st_ino or os.path.realpath(path)


def _stamped(head: bytes) -> Iterator[Record]:
    return (r for r in records_in(head) if r.kind == Kind.DAEMON or r.log == EVENT_LOG)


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
