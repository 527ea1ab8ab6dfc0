"""Rank the causes of each suspect job, each DAG, and each episode that names no job."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import compress
from operator import attrgetter, not_
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, Cause
from condorbot.diagnosis.confidence import confidence_of
from condorbot.diagnosis.histories import MANY_RUNS, History, split_runs
from condorbot.diagnosis.kinds import likeness
from condorbot.diagnosis.ranking import rank
from condorbot.diagnosis.selecting import worth_telling
from condorbot.facts.observation import Fact, Observation
from condorbot.model import Confidence
from condorbot.readers.records import DAG_LOG, EVENT_LOG
from condorbot.scan.clock import as_datetime
from condorbot.scan.episodes import Episodes
from condorbot.scan.gists import is_fault
from condorbot.scan.rows_by_job import Ledger, Row

MOST_REMEMBERED = 5000
ROWS_WORTH_HALVING, JOBS_WORTH_HALVING = 30_000, 8000
_GIST = attrgetter("gist")


class Ruling(NamedTuple):
    """A candidate, with rows given by their place in the history. No `cause` means no fault."""

    starts: int
    succeeded: bool = False
    cause: Cause | None = None
    confidence: Confidence = "possible"
    likeness: tuple[str, ...] = ("",)
    deciding: int = -1
    run: tuple[int, ...] = ()


# On a job or, if that is empty, on an episode: its rows, the ruling, and the row that decides it.
Verdict = tuple[str, list[Row], Ruling, Row]


def in_turn(ledger: Ledger, *, halved: bool) -> tuple[set[bytes], set[bytes]]:
    """The jobs to be judged, as two sets whose verdicts follow each other, or one and none.

    The empty name stands for all episodes.
    """
    restarted = {job for job, starts in ledger.starts.items() if starts >= MANY_RUNS}
    wanted = ledger.suspects | restarted
    if any(source.log == DAG_LOG for source in ledger.sources):
        return wanted | {b""}, set()
    jobs = wanted - {b""}
    rows = sum(map(ledger.rows_of.__getitem__, jobs))
    if not halved or (rows < ROWS_WORTH_HALVING and len(jobs) < JOBS_WORTH_HALVING):
        return wanted, set()
    later = ledger.last_to_end(jobs, sum(map(ledger.rows_of.__getitem__, wanted)) // 2)
    return wanted - later, later


def verdicts(ledger: Ledger, catalog: Catalog, wanted: set[bytes]) -> Iterator[Verdict]:
    """A job is judged, and forgotten, once its last row has come."""
    judge = _Judge(ledger, catalog)
    dags = {n: _Dag() for n, source in enumerate(ledger.sources) if source.log == DAG_LOG}
    pending = defaultdict[bytes, list[Row]](list)
    fault_of = {gist: _fault(ledger.observations[gist]) for gist in ledger.alarming}
    episodes = [Episodes(fault_of, clock) for clock in ledger.clocks]
    for source, jobs, rows in ledger.pages(wanted):
        if source in dags:
            for job, row in zip(jobs, rows, strict=True):
                dags[source].add(job.decode(), row, ledger.observations[row.gist])
        else:
            yield from judge.episodes(episodes[source].ended_by(compress(rows, map(not_, jobs))))
        for job, row in compress(zip(jobs, rows, strict=True), jobs):
            (own := pending[job]).append(row)
            if len(own) == ledger.rows_of[job]:
                name, _, _, deciding = verdict = judge.job(job.decode(), sorted(pending.pop(job)))
                if deciding.source in dags:
                    dags[deciding.source].verdicts[name] = verdict
                else:
                    yield verdict
    for each in episodes:
        yield from judge.episodes(each.last())
    for dag in dags.values():
        yield from dag.judged(judge)


def _fault(seen: Observation) -> Hashable:
    return seen.names, frozenset(seen.fields)


def without_copies(rows: list[Row], ledger: Ledger) -> list[Row]:
    """One job's rows, with each event once and in time order though several logs have it."""
    events = [row for row in rows if ledger.sources[row.source].log == EVENT_LOG]
    if not events or events[0].source == events[-1].source:
        return rows
    first: dict[tuple[int, int], int] = {}
    kept = [
        row
        for row in events
        if first.setdefault((row.gist, ledger.moment(row)), row.source) == row.source
    ]
    others = [row for row in rows if ledger.sources[row.source].log != EVENT_LOG]
    return sorted(kept, key=ledger.moment) + others


class _Dag:
    """A dagman.out is one history, as in a paste, in which one row stands for all of its gist.

    `verdicts` are on the jobs that it decides. They stand unless the DAG then succeeded.
    """

    def __init__(self) -> None:
        self.verdicts: dict[str, Verdict] = {}
        self._alike: dict[tuple[int, int], list[tuple[str, Row]]] = {}
        self._starts = 0

    def add(self, job: str, row: Row, seen: Observation) -> None:
        self._starts += any(fact.phase == "start" for fact in seen.facts)
        if not row.forgiven:
            self._alike.setdefault((self._starts, row.gist), []).append((job, row))

    def judged(self, judge: _Judge) -> Iterator[Verdict]:
        groups = list(self._alike.values())
        rows = [group[0][1] for group in groups]
        rulings = judge.ruled("", rows) if rows else []
        if rulings and rulings[0].succeeded:
            return
        yield from self.verdicts.values()
        for ruling in filter(lambda ruling: ruling.cause, rulings):
            for job, row in groups[ruling.deciding]:
                if not job or (job in self.verdicts and not self.verdicts[job][2].cause):
                    yield job, rows, ruling._replace(starts=0), row


class _Judge:
    """Histories with the same gists have the same causes, so each such is ranked once."""

    def __init__(self, ledger: Ledger, catalog: Catalog) -> None:
        self._ledger, self._catalog = ledger, catalog
        self._rulings: dict[Hashable, list[Ruling]] = {}
        self._has_dags = any(source.log == DAG_LOG for source in ledger.sources)
        self._log_of = {gist: seen.record.log for gist, seen in ledger.observations.items()}

    def job(self, job: str, rows: list[Row]) -> Verdict:
        if self._ledger.several_event_logs:
            rows = without_copies(rows, self._ledger)
        standing = [row for row in rows if not row.forgiven] if self._has_dags else rows
        if not standing:
            return job, rows, Ruling(0), rows[-1]
        ruling = self.ruled(job, standing)[0]
        return job, standing, ruling, standing[ruling.deciding]

    def episodes(self, episodes: Iterable[list[Row]]) -> Iterator[Verdict]:
        for rows in episodes:
            for ruling in self.ruled("", rows):
                if ruling.cause:
                    yield "", rows, ruling, rows[ruling.deciding]

    def ruled(self, job: str, rows: list[Row]) -> list[Ruling]:
        gists = tuple(map(_GIST, rows))
        key: Hashable = bool(job), gists
        if rulings := self._rulings.get(key):
            return rulings
        if job and len(set(map(self._log_of.__getitem__, gists))) > 1:
            # The runs of several logs are lined up by their times.
            moments = list(map(self._ledger.moment, rows))
            key = gists, tuple([moment - moments[0] for moment in moments])
        if (rulings := self._rulings.get(key)) is None:
            if len(self._rulings) >= MOST_REMEMBERED:
                self._rulings.clear()
            rulings = self._rulings[key] = self._rank(job, rows)
        return rulings

    def _rank(self, job: str, rows: list[Row]) -> list[Ruling]:
        places = {seen: n for n, seen in enumerate(self._observations(job, rows))}
        history = History(job, split_runs(list(places)))
        starts = sum("started" in run.names for run in history.runs)
        told = worth_telling(rank(history, self._catalog))[: 1 if job else None]
        return [
            Ruling(
                starts,
                cause=fault.cause,
                confidence=confidence_of(fault, release_known=False),
                likeness=likeness(fault),
                deciding=places[fault.observation],
                run=tuple(places[seen] for seen in fault.run.observations),
            )
            for fault in told
            if is_fault(fault.cause) and fault.score > RANKS["harmless"]
        ] or [Ruling(starts, succeeded=any(best.cause.category == "success" for best in told))]

    def _observations(self, job: str, rows: list[Row]) -> Iterator[Observation]:
        """Their lines are numbered as in an excerpt, since ranking asks which stand together."""
        above = 0
        for row in rows:
            sample, moment = self._ledger.observations[row.gist], self._ledger.moment(row)
            time = str(as_datetime(moment)) if moment else sample.record.time
            seen = Observation(replace(sample.record, job=job, time=time))
            for fact in sample.facts:
                line = replace(fact.line, number=above + fact.line.number)
                seen.add(Fact(fact.names, fact.fields, line, fact.message, fact.weight))
            seen.survived = sample.survived
            above += len(sample.record.lines or sample.record.attributes)
            yield seen
