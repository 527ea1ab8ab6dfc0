"""Choose the jobs worth a look, and put their evidence together as one paste."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import STATES, Ad
from condorbot.channels.pool.daemon_logs import daemon_sections
from condorbot.channels.pool.dags import read_dag
from condorbot.channels.pool.error_file import error_section
from condorbot.channels.pool.events import event_section
from condorbot.channels.pool.transcript import section, shareable
from condorbot.errors import CondorbotError

MOST_EXAMPLES = 5
MOST_LISTED = 10
DEEPEST_DAG = 5
MOST_ANALYSIS_LINES = 300


@dataclass(frozen=True, slots=True)
class Gathered:
    """`notes` say what was counted and what is missing. `paste` begins with them."""

    paste: str
    notes: tuple[str, ...]


def gather(wanted: str, seconds: float) -> Gathered:
    """The evidence on a job such as `12.0`, or a cluster such as `12`, less its secrets."""
    point = AccessPoint(seconds)
    ads = point.find(wanted)
    if len(ads) > 1:
        point.note(f"Of {len(ads)} jobs in cluster {wanted}: {_tally(ads)}.")
    sections = list(filter(None, _sections(point, ads)))
    notes = tuple(" ".join(shareable(note).split()) for note in point.notes)
    heading = "\n".join(f"# Note: {note}" for note in notes)
    return Gathered("\n\n".join(filter(None, [heading, *sections])), notes)


def _sections(point: AccessPoint, ads: list[Ad], depth: int = 0) -> Iterator[str]:
    """One job in full. An error file names no job, so a second would be taken for the first's."""
    lead, *others = _examples(ads)
    if lead.is_dag and depth < DEEPEST_DAG:
        yield from _dag_sections(point, lead, depth)
    else:
        yield f"What happened to job {lead.job}?"
        yield from _record(point, lead)
        yield from daemon_sections(point, lead)
        yield error_section(point, lead, ads)
    for other in others:
        yield from _record(point, other)


def _dag_sections(point: AccessPoint, dag: Ad, depth: int) -> Iterator[str]:
    written, failed = read_dag(point, dag)
    nodes = []
    if dag.state in ("running", "failed"):
        nodes = _failed_nodes(point, failed)
    if dag.state == "running":
        queued = point.queued_nodes(dag)
        nodes += queued
        if queued:
            point.note(f"Node jobs of DAG {dag.job} in the queue: {_tally(queued)}.")
    if nodes:
        yield from _sections(point, nodes, depth + 1)
    else:
        yield "What happened to this DAG?"
    yield from _record(point, dag)
    yield written
    if not nodes:
        yield error_section(point, dag, [])


def _failed_nodes(point: AccessPoint, jobs: list[str]) -> list[Ad]:
    if jobs:
        more = f" and {len(jobs) - MOST_LISTED} more" if len(jobs) > MOST_LISTED else ""
        point.note(f"Jobs of the DAG's failed nodes: {', '.join(jobs[:MOST_LISTED])}{more}.")
    nodes = []
    for job in jobs[:MOST_EXAMPLES]:
        try:
            nodes += point.find(job)
        except CondorbotError:
            point.note(f"The ad of node job {job} could not be found.")
    return nodes


def _record(point: AccessPoint, ad: Ad) -> Iterator[str]:
    """The evidence that names its job throughout."""
    command = f"{ad.tool} {ad.job} -long" + " -limit 1" * (ad.tool == "condor_history")
    yield section(command, "\n".join(f"{name} = {value}" for name, value in ad.values.items()))
    yield event_section(point, ad)
    if ad.state == "idle":
        analyse = ("condor_q", ad.job, "-better-analyze")
        yield section(" ".join(analyse), point.ask(*analyse), last=MOST_ANALYSIS_LINES)


def _examples(ads: list[Ad]) -> list[Ad]:
    """A job for each outcome: the worst first, then the commonest. Good ones only if all are."""
    alike: dict[tuple[str, ...], list[Ad]] = {}
    for ad in ads:
        alike.setdefault(ad.outcome, []).append(ad)
    groups = sorted(alike.values(), key=lambda jobs: (STATES.index(jobs[0].state), -len(jobs)))
    lead, *others = (jobs[0] for jobs in groups[:MOST_EXAMPLES])
    return [lead, *(ad for ad in others if ad.state not in ("running", "succeeded"))]


def _tally(ads: list[Ad]) -> str:
    counts = Counter(ad.state for ad in ads)
    return ", ".join(f"{counts[state]} {state}" for state in STATES if counts[state])
