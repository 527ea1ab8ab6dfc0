"""One job's events, from a log that many jobs may share, in text, XML or JSON form."""

from __future__ import annotations

import re
from collections.abc import Iterator

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.files import MEGABYTE, MOST_OF_A_LOG, read_tail
from condorbot.channels.pool.transcript import Section, as_text, quoted, section

MOST_EVENTS = 100
_LONGEST_EVENT = 1 << 15
_SUBMITTED, _IMAGE_SIZE = 0, 6
# These hold attributes of the user's choice, which may be secret.
_AD_INFORMATION, _ATTRIBUTE_UPDATE = 28, 33

_END = re.compile(rb"\n(?:\.\.\.|</c>|\})\r?\n")
_NUMBER = re.compile(rb'^(\d{3}) \(|"EventTypeNumber"(?:><i>|: )(\d+)', re.MULTILINE)
_PROC = re.compile(rb'"Proc"(?:><i>|: )(\d+)')
_NEXT_HEADER = re.compile(rb"\n(?=\d{3} \(\d+\.)")


def event_section(point: AccessPoint, ad: Ad) -> Section:
    own = [(ad.path(name), ad.text("Owner")) for name in ("UserLog", "DAGManNodesLog")]
    for path, owner in (*own, (point.logs.get("EVENT_LOG"), "")):
        if path is None:
            continue
        tail = read_tail(point, path, owner=owner)
        events = job_events(tail.data, *ad.key)
        if tail.cut and not (events and _number(events[0]) == _SUBMITTED):
            point.note(f"Only the last {MOST_OF_A_LOG // MEGABYTE} MB of {path} were searched.")
        if events:
            start = "({:03}.{:03}.".format(*ad.key)
            return section(f"grep -A20 -F '{start}' {quoted(path)}", as_text(events), file=path)
    return Section()


def job_events(log: bytes, cluster: int, proc: int) -> list[bytes]:
    """The latest events, oldest first. Earlier than its submission, the id was another job's."""
    events: list[bytes] = []
    for event in _newest_first(log, cluster, proc):
        number = _number(event)
        superseded = number == _IMAGE_SIZE and events and _number(events[-1]) == _IMAGE_SIZE
        if number not in (_AD_INFORMATION, _ATTRIBUTE_UPDATE) and not superseded:
            events.append(event)
        if number == _SUBMITTED or len(events) == MOST_EVENTS:
            break
    return events[::-1]


def _newest_first(log: bytes, cluster: int, proc: int) -> Iterator[bytes]:
    position = len(log)
    header = b" (%03d.%03d." % (cluster, proc)
    while (position := log.rfind(header, 0, position)) >= 3:
        start = position - 3
        if log[start:position].isdigit() and log[start - 1 : start] in (b"", b"\n"):
            # An event that was cut short has no end of its own.
            yield _NEXT_HEADER.split(_event_from(log, start), 1)[0]
    for opening, mark in ((b"<c>", b'"Cluster"><i>%d<'), (b"{", b'"Cluster": %d,')):
        position = len(log)
        while (position := log.rfind(mark % cluster, 0, position)) >= 0:
            start = log.rfind(b"\n" + opening, max(position - _LONGEST_EVENT, 0), position) + 1
            event = _event_from(log, start)
            own = _PROC.search(event) if start + len(event) > position else None
            if own and int(own[1]) == proc:
                yield event


def _event_from(log: bytes, start: int) -> bytes:
    end = _END.search(log, start, start + _LONGEST_EVENT)
    return log[start : end.end() if end else start + _LONGEST_EVENT].rstrip()


def _number(event: bytes) -> int | None:
    found = _NUMBER.search(event)
    return int(found[1] or found[2]) if found else None
