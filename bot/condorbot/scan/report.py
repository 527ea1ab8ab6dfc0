"""What a scan found. Times are the logs' own, with no zone. All text has its secrets masked."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from condorbot.model import Finding

Tally = tuple[tuple[str, int], ...]


@dataclass(frozen=True, slots=True)
class Trouble:
    """One cause. `finding` is the answer for an example, which is the first of `finding.jobs`.

    `count` is of jobs or, for a fault that names no job, of the times that it was logged.
    `new` is how many of those no earlier scan had read.
    """

    finding: Finding
    count: int
    new: int
    first_seen: datetime | None
    last_seen: datetime | None
    hosts: Tally = ()
    users: Tally = ()
    logs: Tally = ()


class BlackHole(NamedTuple):
    """`failed` of the `jobs` that ran on `host` failed there."""

    host: str
    failed: int
    jobs: int
    cause: str


class Period(NamedTuple):
    start: datetime
    end: datetime
    failures: int


class Burst(NamedTuple):
    period: Period
    cause: str


class Restarts(NamedTuple):
    job: str
    starts: int
    cause: str


class Problem(NamedTuple):
    """Why a file, or a part of it, was not read."""

    file: str
    text: str


class Report(NamedTuple):
    """`holds` and `terminations` count events, and are None if no event log was read.

    `signs` name no job and are too slight to be called faults. `read_to` is how many bytes of each
    file were read, unpacked.
    """

    files: tuple[str, ...]
    read_to: tuple[int, ...]
    jobs: int
    troubled_jobs: int
    holds: int | None
    terminations: int | None
    causes: tuple[Trouble, ...]
    daemon_faults: tuple[Trouble, ...]
    signs: tuple[Trouble, ...]
    black_holes: tuple[BlackHole, ...]
    bursts: tuple[Burst, ...]
    restarting_jobs: int
    restarts: tuple[Restarts, ...]
    chart: tuple[Period, ...]
    problems: tuple[Problem, ...]
    skipped: tuple[str, ...]

    @property
    def size(self) -> int:
        return sum(self.read_to)
