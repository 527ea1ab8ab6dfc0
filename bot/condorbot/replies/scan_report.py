"""A scan's report as text, and as JSON-ready data."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict
from datetime import datetime
from typing import TYPE_CHECKING, Any

from condorbot.replies.text import BOLD, DIM, Paint, evidence_text, painter, steps_text
from condorbot.scan.report import BlackHole, Period, Problem, Report, Restarts, Tally, Trouble

if TYPE_CHECKING:
    from condorbot.scan.digest import Digest

MOST_IN_FULL = 10
MOST_NAMED = 3
BAR_WIDTH = 40


def report_text(report: Report, *, colour: bool = False) -> str:
    paint = painter(colour=colour)
    blocks = [
        f"{paint(BOLD, _verdict(report))}\n{_counts(report)}",
        problems_text(report.problems),
        "\n".join(_alerts(report)),
        *_section("Causes, by the number of jobs", report.causes, colour),
        *_section("Faults that name no job", report.daemon_faults, colour),
        _headed("Also logged, and not always a fault", map(_sign, report.signs), paint),
        _headed("Jobs in trouble, over time", _chart(report.chart), paint),
        "For all that the logs say of one job, add --job and its id." if report.causes else "",
    ]
    return "\n\n".join(filter(None, blocks))


def digest_paragraphs(digest: Digest) -> Iterator[str]:
    """The few and pressing go first, since a chat message may have no room for all."""
    if digest.new or digest.worse:
        counts = (("new", digest.new), ("worse", digest.worse))
        kinds = " and ".join(f"{len(troubles):,} {word}" for word, troubles in counts if troubles)
        yield f"HTCondor's faults since the last scan: {kinds}."
    if digest.problems:
        yield problems_text(digest.problems)
    yield from map(_black_hole, digest.black_holes)
    if digest.restarts:
        yield f"Started again and again: {_restarts(digest.restarts)}."
    for trouble in digest.new:
        yield _news("New", _many(trouble.new, _unit(trouble)), trouble)
    for trouble in digest.worse:
        more = _many(trouble.new, f"more {_unit(trouble)}")
        yield _news("Worse", f"{more}, {trouble.count:,} in these logs", trouble)


def _unit(trouble: Trouble) -> str:
    return "job" if trouble.finding.jobs else "time"


def _counted(trouble: Trouble) -> str:
    return f"{_many(trouble.count, _unit(trouble))}: {trouble.finding.cause}"


def _news(change: str, amount: str, trouble: Trouble) -> str:
    return f"{change}: {trouble.finding.cause} ({amount})\n  {_example(trouble, colour=False)}"


def problems_text(problems: Iterable[Problem]) -> str:
    return "\n".join(f"Warning: {problem.file} {problem.text}." for problem in problems)


def report_data(report: Report) -> dict[str, Any]:
    """`findings` are as `ask` gives them, with more keys: the jobs' first, then the daemons'."""
    return {
        "jobs": report.jobs,
        "troubled_jobs": report.troubled_jobs,
        "holds": report.holds,
        "terminations": report.terminations,
        "findings": [_trouble_data(found) for found in report.causes + report.daemon_faults],
        "signs": [_trouble_data(found) for found in report.signs],
        "black_holes": [hole._asdict() for hole in report.black_holes],
        "bursts": [_period_data(burst.period) | {"cause": burst.cause} for burst in report.bursts],
        "restarting_jobs": report.restarting_jobs,
        "restarts": [restarts._asdict() for restarts in report.restarts],
        "chart": [_period_data(period) for period in report.chart],
        "files": report.files,
        "bytes": report.size,
        "problems": [problem._asdict() for problem in report.problems],
        "skipped": report.skipped,
    }


def _trouble_data(trouble: Trouble) -> dict[str, Any]:
    return asdict(trouble.finding) | {
        "count": trouble.count,
        "first_seen": trouble.first_seen and trouble.first_seen.isoformat(),
        "last_seen": trouble.last_seen and trouble.last_seen.isoformat(),
        "hosts": dict(trouble.hosts),
        "users": dict(trouble.users),
        "logs": dict(trouble.logs),
    }


def _period_data(period: Period) -> dict[str, Any]:
    start, end = period.start.isoformat(), period.end.isoformat()
    return {"start": start, "end": end, "failures": period.failures}


def _verdict(report: Report) -> str:
    sentences = []
    if report.troubled_jobs:
        sentences.append(f"{report.troubled_jobs:,} of {_many(report.jobs, 'job')} had trouble.")
    elif report.jobs:
        sentences.append(f"No fault shows in {_many(report.jobs, 'job')}.")
    if report.daemon_faults:
        sentences.append(f"Daemons logged {_many(len(report.daemon_faults), 'kind')} of fault.")
    verdict = " ".join(sentences) or "No job and no fault shows in what was read."
    return verdict + " But see the warnings: this may not be all." * bool(report.problems)


def _counts(report: Report) -> str:
    size = f"{report.size / 1e6:,.1f} MB" if report.size >= 1e5 else f"{report.size / 1e3:.1f} KB"
    text = f"Read {_many(len(report.files), 'log')}, {size}"
    if report.holds is not None and report.terminations is not None:
        text += (
            f", with {_many(report.terminations, 'termination')} and {_many(report.holds, 'hold')}"
        )
    if report.skipped:
        text += f". Passed over {_many(len(report.skipped), 'other file')}"
    return f"{text}."


def _alerts(report: Report) -> Iterator[str]:
    yield from map(_black_hole, report.black_holes[:MOST_IN_FULL])
    if len(report.black_holes) > MOST_IN_FULL:
        yield f"There are {len(report.black_holes):,} such machines: --json lists all."
    for burst in report.bursts:
        period = burst.period
        yield (
            f"Burst: {period.failures:,} jobs had trouble {_between(period.start, period.end)}. "
            f"The commonest cause is {burst.cause}."
        )
    if report.restarts:
        worst = _restarts(report.restarts[:MOST_NAMED])
        yield f"Restarts: {_many(report.restarting_jobs, 'job')} started again and again: {worst}."


def _black_hole(hole: BlackHole) -> str:
    return (
        f"Black hole: {hole.failed:,} of {_many(hole.jobs, 'job')} failed on {hole.host}, "
        f"while other machines did well. The commonest cause is {hole.cause}."
    )


def _restarts(restarts: Iterable[Restarts]) -> str:
    return ", ".join(
        f"{found.job} ({', '.join(filter(None, [f'{found.starts:,} starts', found.cause]))})"
        for found in restarts
    )


def _example(trouble: Trouble, *, colour: bool) -> str:
    finding = trouble.finding
    hedge = "" if finding.confidence == "certain" else f" ({finding.confidence})"
    lead = "For example: " if trouble.count > 1 and finding.jobs else ""
    lines = [
        f"{lead}{finding.summary}{hedge}",
        painter(colour=colour)(DIM, evidence_text(finding.evidence)),
        _where(trouble),
        steps_text(finding.steps[:1], colour=colour),
    ]
    return "\n".join(filter(None, lines)).replace("\n", "\n  ")


def _section(title: str, troubles: tuple[Trouble, ...], colour: bool) -> Iterator[str]:
    paint = painter(colour=colour)
    if troubles:
        yield _heading(title, paint)
    for trouble in troubles[:MOST_IN_FULL]:
        yield f"{paint(BOLD, _counted(trouble))}\n  {_example(trouble, colour=colour)}"
    yield "\n".join(
        f"{_counted(trouble)}. {trouble.finding.summary}" for trouble in troubles[MOST_IN_FULL:]
    )


def _where(trouble: Trouble) -> str:
    parts = [
        _shares("Hosts", trouble.hosts, trouble.count),
        _shares("Users", trouble.users, trouble.count),
        "" if trouble.finding.jobs else _shares("Logs", trouble.logs, trouble.count),
    ]
    if trouble.first_seen and trouble.last_seen:
        parts.insert(0, f"Seen {_between(trouble.first_seen, trouble.last_seen)}.")
    return " ".join(filter(None, parts))


def _shares(label: str, tally: Tally, total: int) -> str:
    shown = tally[:MOST_NAMED]
    named = ", ".join(name if count == total else f"{name} ({count:,})" for name, count in shown)
    return f"{label}: {named}{' and others' if len(tally) > MOST_NAMED else ''}." if named else ""


def _sign(trouble: Trouble) -> str:
    quoted = "".join(f"\n    {found.text[:160]}" for found in trouble.finding.evidence[:1])
    logs = ", ".join(name for name, _ in trouble.logs) or "a daemon's log"
    return f"{_many(trouble.count, 'time')} in {logs}: {trouble.finding.cause}{quoted}"


def _chart(periods: tuple[Period, ...]) -> Iterator[str]:
    most = max((period.failures for period in periods), default=0)
    for period in periods if len(periods) > 1 else ():
        bar = "#" * -(-period.failures * BAR_WIDTH // most)
        yield f"{period.start:%Y-%m-%d %H:%M} |{bar}" + (f" {period.failures:,}" if bar else "")


def _headed(title: str, lines: Iterable[str], paint: Paint) -> str:
    body = "\n".join(lines)
    return body and f"{_heading(title, paint)}\n{body}"


def _heading(title: str, paint: Paint) -> str:
    return paint(BOLD, f"{title}\n{'=' * len(title)}")


def _between(start: datetime, end: datetime) -> str:
    if start == end:
        return f"at {start}"
    return f"from {start} to {end.time() if start.date() == end.date() else end}"


def _many(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
