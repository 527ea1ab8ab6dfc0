"""Join observations into one history for each job, and split each into its runs."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from condorbot.catalog import Catalog
from condorbot.diagnosis.folding import folded
from condorbot.facts.observation import NO_NAMES, Observation, with_names
from condorbot.readers import Kind
from condorbot.readers.records import seconds_into_year

# Lines that name no job belong with one only if they are this close to it in time.
NEARBY_SECONDS = 600
# Longer than the master waits for a daemon to stop, or to be restarted.
MASTERS_PATIENCE = 3700
MOST_WAITING = 1000
MANY_RUNS = 3
_ALIAS = re.compile(r"alias=([\w.-]+)|^<?\[?([\d.]+|[0-9a-f:]+(?=\]))")

Entry = TypeVar("Entry")
Job = TypeVar("Job", str, bytes)


@dataclass(slots=True, eq=False)
class Run:
    """One attempt at running a job."""

    observations: list[Observation] = field(default_factory=list)
    names: frozenset[str] = NO_NAMES

    @classmethod
    def of(cls, observations: list[Observation]) -> Run:
        names = NO_NAMES
        for seen in observations:
            names = with_names(names, seen.names)
        return cls(observations, names)

    def add(self, observation: Observation) -> None:
        self.observations.append(observation)
        self.names = with_names(self.names, observation.names)

    def with_fact(self, name: str) -> Observation | None:
        if name not in self.names:
            return None
        return next(seen for seen in reversed(self.observations) if name in seen.names)

    @property
    def succeeded(self) -> bool:
        ending = self.with_fact("job-exited")
        return ending is not None and ending.fields.get("job_exit") == "0"

    def context(self) -> dict[str, str]:
        """Where the run took place, and with what. Later values win."""
        fields: dict[str, str] = {}
        for seen in self.observations:
            if seen.record.log == "ShadowLog" and seen.record.pid:
                fields["shadow_pid"] = seen.record.pid
            for fact in seen.facts:
                if fact.message and fact.message.context:
                    fields |= fact.fields
        return fields | place_fields(fields)


@dataclass(slots=True, eq=False)
class History:
    """`job` is empty for daemons and tools, and for a shadow whose job the paste does not name.

    The `others` are jobs of the same story, which need no history of their own.
    """

    job: str
    runs: list[Run]
    others: Sequence[str] = ()

    @property
    def is_row(self) -> bool:
        """Whether it is one row of a table, which names no job."""
        return not self.job and any(seen.record.row for seen in self.runs[0].observations)

    @property
    def size(self) -> int:
        """How many jobs it tells of. `uniq -c` puts that in front of a row."""
        if not self.is_row:
            return len(self.jobs)
        seen = self.runs[0].observations[0]
        first = seen.record.attributes[:1]
        counts = (pair.value for pair in first if pair.name == "Count" and pair.value.isdecimal())
        return int(next(counts, "1")[:9]) * (1 + seen.more_rows)

    @property
    def jobs(self) -> list[str]:
        """The job, its others, and those that `condorbot job` let it stand for."""
        jobs = [self.job, *self.others] if self.job else []
        for run in self.runs if jobs else ():
            if "stands-for" in run.names:
                for seen in run.observations:
                    jobs += seen.fields.get("stood_for", "").split()
        return jobs

    @property
    def observations(self) -> list[Observation]:
        return [seen for run in self.runs for seen in run.observations]


def place_fields(fields: dict[str, str]) -> dict[str, str]:
    """The `host` in a slot's name or in an address, unless a list archive blanked it."""
    host = fields.get("slot", "").rpartition("@")[2] if "@" in fields.get("slot", "") else ""
    if not host.strip("x") and (named := _ALIAS.findall(fields.get("address", ""))):
        host = named[-1][0] or named[-1][1]
    return {"host": host} if host.strip("x") else {}


def moment_of(observation: Observation) -> int | None:
    return seconds_into_year(observation.record.time) if observation.record.time else None


def in_time_order(observation: Observation) -> tuple[int, bool]:
    """Within one second, the shadow ends last."""
    return moment_of(observation) or 0, "shadow-exited" in observation.names


class Threads(Generic[Entry, Job]):
    """Follows pids, slots and DAG nodes through entries that may come a few at a time."""

    def __init__(self) -> None:
        self.current: dict[Hashable, Job] = {}
        self._waiting: dict[Hashable, list[Entry]] = {}
        self._failures: dict[Hashable, list[Entry]] = {}

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    def bound(
        self, entries: Iterable[tuple[Entry, Hashable, Job, int]]
    ) -> Iterator[tuple[Entry, Job]]:
        """A pid or slot stands for the job last named with it, or else the next.

        Each entry has its handle, the job that it names, and whether the handle was reused.
        """
        current, waiting = self.current, self._waiting
        for entry, handle, job, reused in entries:
            if job:
                current[handle] = job
                if handle in waiting:
                    for earlier in waiting.pop(handle):
                        yield earlier, job
            elif reused:
                current.pop(handle, None)
                waiting[handle] = [entry]
            elif handle in current:
                yield entry, current[handle]
            elif len(queue := waiting.setdefault(handle, [])) < MOST_WAITING:
                queue.append(entry)

    def forgiven(
        self, entries: Iterable[tuple[Entry, Hashable, Observation]], catalog: Catalog
    ) -> Iterator[Entry]:
        """A DAG's node whose POST script then succeeded has not failed, whatever its job did."""
        forgives, fails = catalog.roles["forgives-node"], catalog.roles["fails-node"]
        for entry, node, seen in entries:
            if not seen.names.isdisjoint(forgives):
                yield from self._failures.pop(node, ())
            elif not seen.names.isdisjoint(fails):
                self._failures.setdefault(node, []).append(entry)


def build_histories(
    observations: list[Observation], catalog: Catalog, named: Collection[str] = ()
) -> tuple[list[History], list[Observation]]:
    """The histories, and the observations that belong to no job. Each `named` job has its own."""
    threads = Threads[Observation, str]()
    for seen, job in threads.bound(_with_handles(observations, threads)):
        seen.record.job = seen.record.job or job
    nodes = ((seen, seen.fields["node"], seen) for seen in observations if "node" in seen.fields)
    forgiven = set(threads.forgiven(nodes, catalog))
    grouped: dict[str | tuple[str, str | int], list[Observation]] = {}
    unbound = []
    for seen in observations:
        if seen in forgiven:
            continue
        if seen.record.job:
            grouped.setdefault(seen.record.job, []).append(seen)
        elif shadow := seen.fields.get("shadow_pid"):
            grouped.setdefault(("shadow", shadow), []).append(seen)
        elif seen.record.row:
            grouped.setdefault(("line", seen.record.first_line.number), []).append(seen)
        else:
            unbound.append(seen)
    told = folded(grouped.values(), named, catalog)
    return [History(own[0].record.job, split_runs(own), others) for own, others in told], unbound


def handles_of(observation: Observation) -> Iterable[tuple[str, str]]:
    """The pids and slots by which other lines speak of the same job."""
    record, fields = observation.record, observation.fields
    if record.pid and record.log in ("ShadowLog", "StarterLog"):
        yield record.log, record.pid
    if "shadow_pid" in fields:
        yield "ShadowLog", fields["shadow_pid"]
    if "starter_pid" in fields:
        yield "StarterLog", fields["starter_pid"]
    if record.slot:
        yield "slot", record.slot
    elif record.log == "StarterLog" and not record.pid:
        yield "stretch", str(record.stretch)


def _with_handles(
    observations: list[Observation], threads: Threads[Observation, str]
) -> Iterator[tuple[Observation, Hashable, str, bool]]:
    """A handle whose job is known goes first, so that the line's others learn it."""
    for seen in observations:
        if seen.record.kind == Kind.DAEMON:
            if len(handles := [*handles_of(seen)]) > 1:
                handles.sort(key=threads.current.__contains__, reverse=True)
            for handle in handles:
                yield seen, handle, seen.record.job, "slot-reused" in seen.names


def split_runs(observations: list[Observation]) -> list[Run]:
    """Each log is split by itself, as hosts' clocks differ. The most divided one sets the runs."""
    if len(observations) == 1:
        return [Run([observations[0]], observations[0].names)]
    by_log: dict[str, list[Observation]] = {}
    for seen in observations:
        if not seen.past:
            by_log.setdefault(seen.record.log, []).append(seen)
    split = [_segments(group) for group in by_log.values()]
    past = [seen for seen in observations if seen.past]
    segments = [past, *(split[0] if len(split) == 1 else _aligned(split))]
    return [Run.of(segment) for segment in segments if segment]


def _aligned(split: list[list[list[Observation]]]) -> list[list[Observation]]:
    """The segments of several logs, joined run by run."""
    spine: list[list[Observation]] = max(split, key=len, default=[[]])
    runs: list[list[Observation]] = [[] for _ in spine]
    starts, ends = _starts(spine), [_last_moment(segment) or 0 for segment in spine]
    for segments in split:
        in_step = len(segments) == len(spine)
        for position, segment in enumerate(segments):
            runs[position if in_step else _run_of(segment, starts, ends)] += segment
    return runs


def _segments(observations: list[Observation]) -> list[list[Observation]]:
    segments: list[list[Observation]] = [[]]
    ended = told_to_stop = False
    begun: set[str] = set()
    unexplained: Observation | None = None
    for seen in observations:
        starts = {fact.names[0] for fact in seen.facts if fact.phase == "start"}
        if (starts and (ended or starts & begun)) or _is_long_after(seen, segments[-1]):
            if not ended and seen.record.kind == Kind.EVENT:
                unexplained = seen
            segments.append([])
            ended, told_to_stop, begun = False, False, set()
        if (
            told_to_stop
            and "killed-after-stop" not in seen.names
            and (killed := seen.fact("job-signalled"))
        ):
            seen.derive("killed-after-stop", killed.line)
        told_to_stop = told_to_stop or "told-to-stop" in seen.names
        segments[-1].append(seen)
        begun |= starts
        ended = ended or any(fact.phase == "end" for fact in seen.facts)
    if unexplained and "began-again" not in unexplained.names:
        unexplained.derive("began-again", unexplained.record.first_line)
    return segments


def _is_long_after(seen: Observation, segment: list[Observation]) -> bool:
    """The master's log has no runs, and what it did on another day explains nothing now."""
    if seen.record.log != "MasterLog" or not segment:
        return False
    moment, before = moment_of(seen), moment_of(segment[-1])
    return bool(moment and before and abs(moment - before) > MASTERS_PATIENCE)


def _starts(segments: Iterable[list[Observation]]) -> list[int]:
    return [next(filter(None, map(moment_of, segment)), 0) for segment in segments]


def _last_moment(segment: list[Observation]) -> int | None:
    return next(filter(None, map(moment_of, reversed(segment))), None)


def _run_of(segment: list[Observation], starts: list[int], ends: list[int]) -> int:
    """Logs differ on when a run starts, but agree on when it ends."""
    moment = _last_moment(segment)
    latest = _run_at(starts, moment)
    if moment and latest and any(fact.phase == "end" for seen in segment for fact in seen.facts):
        return min(latest, latest - 1, key=lambda index: abs(ends[index] - moment))
    return latest


def _run_at(starts: list[int], moment: int | None) -> int:
    return len(starts) - 1 if moment is None else max(bisect_right(starts, moment) - 1, 0)


def with_surroundings(
    history: History, unbound: list[Observation], *, crowded: bool = False
) -> tuple[History, list[Observation]]:
    """The history with the job-less lines that may be about it, and those that cannot be."""
    runs = [Run(list(run.observations), run.names) for run in history.runs]
    starts = _starts(run.observations for run in runs)
    moments = list(filter(None, map(moment_of, history.observations)))
    first, last = min(moments, default=0), max(moments, default=0)
    slots = {run.context().get("slot", "").partition("@")[0] for run in runs} - {""}
    apart, joining = [], []
    for seen in unbound:
        record, moment = seen.record, moment_of(seen)
        if record.kind == Kind.DAEMON and record.log != "dagman.out":
            distant = (
                moment and moments and not first - NEARBY_SECONDS <= moment <= last + NEARBY_SECONDS
            )
            elsewhere = (
                record.slot and slots and not any(_same_slot(record.slot, slot) for slot in slots)
            )
            if distant or elsewhere or crowded:
                apart.append(seen)
                continue
        joining.append(seen)
    if len(split_runs(joining)) > len(runs):
        return replace(history, runs=split_runs(history.observations + joining)), apart
    for seen in joining:
        runs[_run_at(starts, moment_of(seen) if moments else None)].add(seen)
    return replace(history, runs=runs), apart


def _same_slot(one: str, other: str) -> bool:
    """A partitionable slot speaks for its dynamic ones."""
    return one == other or one.startswith(f"{other}_") or other.startswith(f"{one}_")
