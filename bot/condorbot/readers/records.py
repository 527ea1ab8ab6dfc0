"""The typed pieces that a paste is made of."""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from functools import lru_cache

from condorbot.paste import Line
from condorbot.paste.parts import Part
from condorbot.paste.shapes import MONTHS
from condorbot.regex import regex

EVENT_LOG = "job event log"
DAG_LOG = "dagman.out"
LOG_OF_DAEMON = {
    "shadow": "ShadowLog",
    "starter": "StarterLog",
    "schedd": "SchedLog",
    "startd": "StartLog",
    "master": "MasterLog",
    "collector": "CollectorLog",
    "negotiator": "NegotiatorLog",
    "shared-port": "SharedPortLog",
    "gridmanager": "GridmanagerLog",
    "job-router": "JobRouterLog",
    "credd": "CredLog",
    "procd": "ProcLog",
    "defrag": "DefragLog",
    "dagman": DAG_LOG,
}
DAEMON_LOGS = tuple(LOG_OF_DAEMON.values())
LOGS = (*DAEMON_LOGS, EVENT_LOG, "ClassAd", "configuration", "submit file", "condor_q",
        "condor_q -analyze", "condor_status", "condor_userprio")  # fmt: skip
# Events whose first body line is free text.
EVENTS_WITH_REASON = frozenset({7, 9, 12, 13, 21, 22, 24, 37})
DAY = 86400
NO_PART = Part("")


class Kind:
    """Plain numbers, since an Enum's members take four times as long to look up."""

    DAEMON, EVENT, AD, QUEUE, ANALYSIS, CONFIG, SUBMIT, PROMPT, PROSE, OUTPUT = range(10)


@dataclass(slots=True, eq=False, repr=False)
class Attribute:
    """A `name = value` pair, unquoted."""

    name: str
    value: str
    line: Line


@dataclass(slots=True, eq=False, repr=False)
class Record:
    """One log line, event, ad, table row or stretch of a file.

    `lines` holds the messages in it, less their headers. `attributes` holds its `name = value`
    pairs, in order. Daemon records of one `stretch` stand together in the paste, and
    `announced_log` is the log that a heading or command above them named. A `row` of a table is
    one job's, even with no id. Deep in a table, one record has the `columns` and many rows, unread,
    as its lines. `speaker` and `passage` are set by attribution.
    """

    kind: int
    lines: list[Line]
    log: str = ""
    time: str = ""
    job: str = ""
    pid: str = ""
    slot: str = ""
    event: int | None = None
    stretch: int = 0
    announced_log: str = ""
    after_gap: bool = False
    attributes: list[Attribute] = field(default_factory=list)
    row: bool = False
    columns: tuple[str, ...] = ()
    part: Part = NO_PART
    speaker: str = ""
    passage: int = 0

    @property
    def has_reason(self) -> bool:
        return self.event in EVENTS_WITH_REASON

    @property
    def first_line(self) -> Line:
        return self.lines[0] if self.lines else self.attributes[0].line


def job_id(cluster: str, proc: str) -> str:
    """`012.000` is job 12.0. Events about no one job have negative numbers."""
    if not (cluster.isdecimal() and proc.isdecimal()):
        return ""
    return f"{cluster.lstrip('0') or 0}.{proc.lstrip('0') or 0}"


_CLOCK = regex(r"(\d\d?):(\d\d):(\d\d)(?![\d:])")
EPOCH = regex(r"\(?(1\d{9})\b")
_DATES = (
    regex(r"\d{4}[-/]?(?P<month>\d\d)[-/]?(?P<day>\d\d)"),
    regex(r"(?P<month>\d\d?)/(?P<day>\d\d?)"),
    regex(r"(?P<day>\d\d?)[. -](?P<month>\d\d|[A-Z][a-z]{2})[. -]"),
    regex(r"(?:\w{3} )?(?P<month>[A-Z][a-z]{2}) +(?P<day>\d\d?)"),
)
_DAYS_BEFORE = (0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335)


@lru_cache(maxsize=4096)
def seconds_into_year(stamp: str) -> int | None:
    """Many of HTCondor's stamps have no year, so this is all that can be compared."""
    if epoch := EPOCH.match(stamp):
        stamp = time.strftime("%m/%d %H:%M:%S", time.gmtime(int(epoch[1])))
    clock = _CLOCK.search(stamp)
    date = next(filter(None, (pattern.match(stamp) for pattern in _DATES)), None)
    if not clock or not date:
        return None
    name = date["month"]
    month = MONTHS.index(name) + 1 if name in MONTHS else int(name) if name.isdigit() else 0
    if not 1 <= month <= 12:
        return None
    hours, minutes, seconds = map(int, clock.groups())
    return (
        (_DAYS_BEFORE[month - 1] + int(date["day"])) * DAY + hours * 3600 + minutes * 60 + seconds
    )


def clock_time(stamp: str) -> str:
    clock = _CLOCK.search(stamp)
    return clock[0] if clock else stamp
