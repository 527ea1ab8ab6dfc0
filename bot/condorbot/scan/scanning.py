"""From files and folders to a Report, or to the lines of one job."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from dataclasses import replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, AnyStr

from condorbot.catalog import Catalog, load_knowledge
from condorbot.catalog.entries import RANKS
from condorbot.errors import CondorbotError, InputError
from condorbot.model import Finding
from condorbot.paste import mask
from condorbot.readers.records import EVENT_LOG
from condorbot.scan.blocks import is_packed, text_of
from condorbot.scan.clock import as_datetime, as_moment
from condorbot.scan.columns import Sifter
from condorbot.scan.errands import Errands
from condorbot.scan.excerpts import excerpts
from condorbot.scan.log_files import Shelf, Source, find_sources
from condorbot.scan.report import Problem, Report, Tally, Trouble
from condorbot.scan.rows_by_job import HOLDS, TERMINATES, Ledger
from condorbot.scan.second_process import Progress, aside, batches
from condorbot.scan.spool import Spool
from condorbot.scan.trends import Group, Trends
from condorbot.scan.verdicts import in_turn, verdicts, without_copies

MOST_TALLIED = 5
# Below this, a second process costs more than it saves.
WORTH_A_HELPER = 8 * 1024 * 1024


def scan(
    paths: Iterable[Path],
    knowledge: Catalog | None = None,
    *,
    since: datetime | None = None,
    cores: int = 1,
    progress: Progress | None = None,
    read_before: Callable[[Source], int] | None = None,
) -> Report:
    """Raises InputError if there is no log among `paths`."""
    catalog = knowledge or load_knowledge()
    shelf = find_sources(paths, catalog, as_moment(since) if since else 0)
    bookmarks = [read_before(source) if read_before else 0 for source in shelf.sources]
    answers = Errands(partial(_findings, catalog))
    helped = _is_helped(shelf, cores)
    # A packed file is unpacked from its start for each fetch.
    is_seekable = not any(is_packed(source.first_bytes) for source in shelf.sources)

    def judged(jobs: set[bytes], *, asking: bool = False) -> Trends:
        trends = Trends(ledger, bookmarks)
        for verdict in verdicts(ledger, catalog, jobs):
            if (example := trends.add(verdict)) and asking and answers.are_taken:
                answers.ask(*excerpts([example], ledger, shelf))
        return trends

    with _ledger(shelf, Sifter(catalog), answers, progress, helped=helped) as ledger:
        # A fork would share a spool's file, and might double a large ledger's memory.
        may_fork = helped and ledger.spool.is_in_memory
        earlier, later = in_turn(ledger, halved=may_fork and not any(bookmarks))
        with aside(partial(judged, later)) if later else nullcontext() as rest:
            trends = judged(earlier, asking=is_seekable)
            if rest:
                trends.extend(rest())
        groups = sorted(
            [*trends.of_jobs.values(), *trends.of_daemons.values()],
            key=lambda group: (-group.count, -RANKS[group.cause.rank], group.cause.id),
        )
        texts = excerpts([group.example for group in groups], ledger, shelf)
        told = map(partial(_trouble, cache(mask)), groups, answers.results(texts))
        troubles = list(zip(groups, told, strict=True))
    causes = tuple(trouble for group, trouble in troubles if group.jobs)
    has_events = any(source.log == EVENT_LOG for source in shelf.sources)
    chart, bursts = trends.over_time()
    return Report(
        files=tuple(mask(str(source.path)) for source in shelf.sources),
        read_to=tuple(ledger.read_to),
        jobs=ledger.jobs,
        troubled_jobs=sum(trouble.count for trouble in causes),
        holds=ledger.events[HOLDS] if has_events else None,
        terminations=ledger.events[TERMINATES] if has_events else None,
        causes=causes,
        daemon_faults=tuple(found for g, found in troubles if not g.jobs and not _is_slight(g)),
        signs=tuple(found for group, found in troubles if not group.jobs and _is_slight(group)),
        black_holes=trends.black_holes(),
        bursts=bursts,
        restarting_jobs=trends.restarting_jobs,
        restarts=trends.restarts(),
        chart=chart,
        problems=tuple(shelf.problems),
        skipped=tuple(shelf.skipped),
    )


def job_lines(
    paths: Iterable[Path],
    job: str,
    knowledge: Catalog | None = None,
    *,
    since: datetime | None = None,
    cores: int = 1,
    progress: Progress | None = None,
) -> tuple[str, tuple[Problem, ...]]:
    """All that the logs say of a job, secrets included, as a paste; and what was not read."""
    catalog = knowledge or load_knowledge()
    shelf = find_sources(paths, catalog, as_moment(since) if since else 0)
    sifter, helped = Sifter(catalog, everything=True), _is_helped(shelf, cores)
    with _ledger(shelf, sifter, Errands(str), progress, helped=helped) as ledger:
        rows = sorted(row for _, _, own in ledger.pages({job.encode()}) for row in own)
    rows = [row for row in without_copies(rows, ledger) if ledger.is_recent(ledger.moment(row))]
    (text,) = excerpts([rows], ledger, shelf)
    return text, tuple(shelf.problems)


def _is_helped(shelf: Shelf, cores: int) -> bool:
    """Forking saves loading the knowledge again, and is safe only on Linux."""
    size = sum(source.size for source in shelf.sources)
    return cores > 1 and size >= WORTH_A_HELPER and sys.platform == "linux"


@contextmanager
def _ledger(
    shelf: Shelf, sifter: Sifter, errands: Errands[Any], progress: Progress | None, *, helped: bool
) -> Iterator[Ledger]:
    try:
        with (
            batches(shelf, sifter, errands, helped=helped, progress=progress) as sifted,
            ExitStack() as stack,
        ):
            ledger = Ledger(shelf.sources, sifter.gists, Spool(stack), shelf.since)
            for number, batch in sifted:
                ledger.enter(number, batch)
            yield ledger
    except OSError as error:
        raise CondorbotError(
            f"cannot write a temporary file ({error.strerror}): set TMPDIR to a folder with room"
        ) from error


def _is_slight(group: Group) -> bool:
    return RANKS[group.cause.rank] < RANKS["outcome"]


def _trouble(masked: Callable[[str], str], group: Group, findings: tuple[Finding, ...]) -> Trouble:
    return Trouble(
        finding=replace(_finding(group, findings), jobs=tuple(group.jobs)),
        count=group.count,
        new=group.new,
        first_seen=as_datetime(group.first) if group.first else None,
        last_seen=as_datetime(group.last) if group.last else None,
        hosts=_tally(group.hosts, masked),
        users=_tally(group.users, masked),
        logs=_tally(group.logs, masked),
    )


def _findings(catalog: Catalog, example: str) -> tuple[Finding, ...]:
    # Often only the second process has need of it.
    from condorbot.answering import answer

    with suppress(InputError):
        return answer(example, catalog).findings
    return ()


def _finding(group: Group, findings: tuple[Finding, ...]) -> Finding:
    cause = group.cause
    with suppress(StopIteration):
        return next(found for found in findings if found.cause == cause.id)
    # The example's file may have been rotated away since it was read.
    hint = f"See `condorbot knowledge show {cause.id}`."
    return Finding(cause.id, cause.category, group.confidence, hint)


def _tally(counts: Mapping[AnyStr, int], masked: Callable[[str], str]) -> Tally:
    most = Counter(counts).most_common(MOST_TALLIED + 1)
    named = [(name if isinstance(name, str) else text_of(name), n) for name, n in most if name]
    return tuple((masked(name), count) for name, count in named[:MOST_TALLIED])
