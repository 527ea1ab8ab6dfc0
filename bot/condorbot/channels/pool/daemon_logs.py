"""One job's lines in the daemons' logs on this machine."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from itertools import groupby, islice, takewhile
from pathlib import Path

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.files import read_tail
from condorbot.channels.pool.transcript import Section, as_text, quoted, section
from condorbot.paste.shapes import TIME
from condorbot.readers.records import DAY, seconds_into_year

MOST_LINES = 80
_YEAR = 366 * DAY
_STAMP = re.compile(TIME)
_SLOT = re.compile(r"(slot\d+(?:_\d+)?)@(.+)")
_STARTER_BEGINS = b"(CONDOR_STARTER) STARTING UP"
_STARTER_ENDS = re.compile(rb"EXITING WITH STATUS.*|(?=\n.*\(CONDOR_STARTER\) STARTING UP)")
_SLOT_MOVES_ON = re.compile(rb"Remote job ID is|activate_claim|-> (?:\w+/)?Idle")


def daemon_sections(point: AccessPoint, ad: Ad) -> Iterator[Section]:
    for knob in ("SCHEDD_LOG", "SHADOW_LOG"):
        if path := point.logs.get(knob):
            lines = _naming_job(_with_rotated(point, path), ad.job)
            yield _section(f"grep -Fw {ad.job}", path, lines, ad)
    # The same id on another machine's slot may be another access point's job.
    slot = _SLOT.fullmatch(ad.text("RemoteHost") or ad.text("LastRemoteHost"))
    if not slot or slot[2] != ad.text("GlobalJobId").partition("#")[0].rpartition("@")[2]:
        return
    if path := point.logs.get("STARTD_LOG"):
        lines = _slot_run(_with_rotated(point, path), ad.job, slot[1])
        yield _section(f"grep -Fw {slot[1]}", path, lines, ad)
    if path := point.logs.get("STARTER_LOG"):
        path = Path(f"{path}.{slot[1]}")
        lines = _starter_run(_with_rotated(point, path), ad.job)
        yield _section("cat", path, lines, ad)


def _with_rotated(point: AccessPoint, path: Path) -> bytes:
    tail = read_tail(point, path, optional=True)
    if tail.cut or not tail.modified:
        return tail.data
    return read_tail(point, Path(f"{path}.old"), optional=True).data + tail.data


def _section(viewer: str, path: Path, lines: list[bytes], ad: Ad) -> Section:
    recent = (line for line in as_text(lines).split("\n") if not _predates(line, ad))
    # A retry loop writes the same line every second.
    distinct = (next(same) for _, same in groupby(recent, lambda line: _STAMP.sub("", line, 1)))
    command = f"{viewer} {quoted(path)} | tail -n {MOST_LINES}"
    return section(command, "\n".join(distinct), last=MOST_LINES, file=path)


def _predates(line: str, ad: Ad) -> bool:
    """Ids start again when a queue is reset. A day's grace covers the daemons' time zone."""
    stamp = _STAMP.match(line)
    written = seconds_into_year(stamp[0]) if stamp else None
    earliest = seconds_into_year(str(ad.number("QDate") - DAY))
    if written is None or earliest is None:
        return False
    return (written - earliest) % _YEAR > max(time.time() - ad.number("QDate"), 0) + 3 * DAY


def _naming_job(log: bytes, job: str) -> list[bytes]:
    """Not lines in which the same digits are a load, a version or part of an address."""
    named = re.compile(
        rb"(?i)(?:jobs?(?: ?id)?[:=]? ?|\(|, (?=[\d.]+\)))%s(?!\w|\.[1-9]|\.0[\d.])"
        % re.escape(job.encode())
    )
    lines = filter(named.search, _lines_backwards(log, job.encode()))
    return list(islice(lines, MOST_LINES))[::-1]


def _lines_backwards(log: bytes, needle: bytes) -> Iterator[bytes]:
    start = len(log)
    while (position := log.rfind(needle, 0, start)) >= 0:
        start, end = log.rfind(b"\n", 0, position) + 1, log.find(b"\n", position)
        yield log[start:end] if end >= 0 else log[start:]


def _slot_run(log: bytes, job: str, slot: str) -> list[bytes]:
    """The slot's lines during the job's last run."""
    position = _last(log, f"{slot}: Remote job ID is {job}")
    if position < 0:
        return []
    start = log.rfind(b"\n", 0, position) + 1
    own = re.compile(rb" %s(?:\[[\d.]+\])?: " % slot.encode())
    first, *later = filter(own.search, log[start:].split(b"\n"))
    return [first, *takewhile(lambda line: not _SLOT_MOVES_ON.search(line), later)]


def _starter_run(log: bytes, job: str) -> list[bytes]:
    """All that the job's last starter wrote."""
    position = _last(log, f"universe job with ID: {job}")
    if position < 0:
        return []
    start = log.rfind(b"\n", 0, max(log.rfind(_STARTER_BEGINS, 0, position), 0)) + 1
    end = _STARTER_ENDS.search(log, position)
    return log[start : end.end() if end else None].split(b"\n")


def _last(log: bytes, line_end: str) -> int:
    return max(log.rfind(f"{line_end}{newline}".encode()) for newline in ("\n", "\r\n"))
