"""Rank the causes of each suspect job, and of each episode that names no job."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, Cause
from condorbot.diagnosis.histories import NEARBY_SECONDS, History, split_runs
from condorbot.diagnosis.ranking import Candidate, rank
from condorbot.diagnosis.remarks import MANY_RUNS
from condorbot.diagnosis.selecting import likeness
from condorbot.facts.observation import Observation
from condorbot.readers.records import EVENT_LOG
from condorbot.scan.gists import is_fault
from condorbot.scan.rows_by_job import Ledger, Row

# Lines with no job are one episode while they stand this close in their log.
EPISODE_BYTES, EPISODE_ROWS = 1500, 40
MOST_REMEMBERED = 5000


@dataclass(slots=True)
class Verdict:
    """On a job or, if `job` is empty, on an episode. `cause` is None if nothing is wrong."""

    job: str
    rows: list[Row]
    cause: Cause | None
    likeness: tuple[str, ...]
    moment: int
    log: str
    host: str
    user: str
    starts: int


@dataclass(frozen=True, slots=True)
class _Ruling:
    """A candidate, with rows given by their place in the history."""

    cause: Cause | None
    likeness: tuple[str, ...]
    deciding: int
    run: tuple[int, ...]
    starts: int


def verdicts(ledger: Ledger, catalog: Catalog) -> Iterator[Verdict]:
    """A job is judged, and forgotten, once its last row has come."""
    judge = _Judge(ledger, catalog)
    restarted = {job for job, starts in ledger.starts.items() if starts >= MANY_RUNS}
    pending: dict[bytes, list[Row]] = {}
    episodes: dict[int, list[Row]] = {}
    for job, row in ledger.rows(ledger.suspects | restarted):
        if job:
            rows = pending.setdefault(job, [])
            rows.append(row)
            if len(rows) == ledger.rows_of[job]:
                yield from judge.job(job.decode(), sorted(pending.pop(job)))
            continue
        rows = episodes.setdefault(row.source, [])
        if rows and judge.begins_episode(row, rows):
            yield from judge.episode(rows)
            episodes[row.source] = rows = []
        rows.append(row)
    for rows in episodes.values():
        yield from judge.episode(rows)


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


class _Judge:
    """Histories with the same gists have the same causes, so each such is ranked once."""

    def __init__(self, ledger: Ledger, catalog: Catalog) -> None:
        self._ledger, self._catalog = ledger, catalog
        self._rulings: dict[Hashable, list[_Ruling]] = {}
        self._log_of = {gist: seen.record.log for gist, seen in ledger.observations.items()}
        self._fault_of = {
            gist: (sorted(seen.names), sorted(seen.fields))
            for gist, seen in ledger.observations.items()
            if gist in ledger.alarming
        }

    def job(self, job: str, rows: list[Row]) -> Iterator[Verdict]:
        if self._ledger.several_event_logs:
            rows = without_copies(rows, self._ledger)
        yield self._verdict(job, rows, self._ruled(job, rows)[0])

    def begins_episode(self, row: Row, rows: list[Row]) -> bool:
        """It stands far from the last row, in the file or in time, or logs the same fault again."""
        if len(rows) >= EPISODE_ROWS or abs(row.offset - rows[-1].offset) > EPISODE_BYTES:
            return True
        if fault := self._fault_of.get(row.gist):
            now, before = self._ledger.moment(row), self._ledger.moment(rows[-1])
            late = bool(now and before and now - before > NEARBY_SECONDS)
            return late or any(self._fault_of.get(other.gist) == fault for other in rows)
        return False

    def episode(self, rows: list[Row]) -> Iterator[Verdict]:
        if any(row.gist in self._ledger.alarming for row in rows):
            for ruling in self._ruled("", rows):
                if ruling.cause:
                    yield self._verdict("", rows, ruling)

    def _verdict(self, job: str, rows: list[Row], ruling: _Ruling) -> Verdict:
        deciding = rows[ruling.deciding]
        host, user = deciding.host, b""
        for place in reversed(ruling.run):
            host = host or rows[place].host
        for row in rows:
            user = user or row.user
        return Verdict(
            job,
            rows,
            ruling.cause,
            ruling.likeness,
            self._ledger.moment(deciding),
            self._log_of[deciding.gist],
            host.decode(errors="replace"),
            user.decode(errors="replace"),
            ruling.starts,
        )

    def _ruled(self, job: str, rows: list[Row]) -> list[_Ruling]:
        gists = tuple([row.gist for row in rows])
        key: Hashable = bool(job), gists
        if job and len(set(map(self._log_of.__getitem__, gists))) > 1:
            # The runs of several logs are lined up by their times.
            moments = list(map(self._ledger.moment, rows))
            key = gists, tuple([moment - moments[0] for moment in moments])
        if (rulings := self._rulings.get(key)) is None:
            if len(self._rulings) >= MOST_REMEMBERED:
                self._rulings.clear()
            rulings = self._rulings[key] = self._rank(job, rows)
        return rulings

    def _rank(self, job: str, rows: list[Row]) -> list[_Ruling]:
        places = {self._observation(job, row): place for place, row in enumerate(rows)}
        history = History(job, split_runs(list(places)))
        starts = sum("started" in run.names for run in history.runs)
        ranked = rank(history, self._catalog)
        faults = [
            best
            for best in (ranked[:1] if job else _distinct(ranked))
            if is_fault(best.cause) and best.score > RANKS["harmless"]
        ]
        return [
            _Ruling(
                fault.cause,
                likeness(fault),
                places[fault.observation],
                tuple(places[seen] for seen in fault.run.observations),
                starts,
            )
            for fault in faults
        ] or [_Ruling(None, ("", ""), len(rows) - 1, (), starts)]

    def _observation(self, job: str, row: Row) -> Observation:
        sample = self._ledger.observations[row.gist]
        record = replace(sample.record, job=job, time=row.stamp.decode(errors="replace"))
        return Observation(record).with_only(sample.facts)


def _distinct(ranked: list[Candidate]) -> list[Candidate]:
    """The best, and each other real fault that is of another kind."""
    by_category: dict[str, Candidate] = {}
    for found in ranked:
        if not by_category or RANKS[found.cause.rank] >= RANKS["general"]:
            by_category.setdefault(found.cause.category, found)
    return list(by_category.values())
