"""Choose the jobs worth a look, and put their evidence together."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from condorbot import job_ids
from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import STATES, Ad
from condorbot.channels.pool.daemon_logs import daemon_sections
from condorbot.channels.pool.dags import read_dag
from condorbot.channels.pool.error_file import error_section, read_errors
from condorbot.channels.pool.events import event_section
from condorbot.channels.pool.lookalikes import MOST_KINDS, lookalikes
from condorbot.channels.pool.pool_state import PoolState
from condorbot.channels.pool.transcript import Section, remarks, section, shareable
from condorbot.channels.pool.usage import usage_section
from condorbot.paste.parts import Part

MOST_WITH_EVENTS = 12
MOST_ANALYSED = 10
DEEPEST_DAG = 5
MOST_ANALYSIS_LINES = 300
SPANS_TO_A_LINE = 100
_WELL = ("running", "succeeded")


@dataclass(frozen=True, slots=True)
class Gathered:
    """`notes` say what was counted and what is missing. `paste` begins with them."""

    sections: tuple[Section, ...]
    notes: tuple[str, ...]

    @property
    def parts(self) -> list[Part]:
        return [each.part for each in self.sections]

    @property
    def paste(self) -> str:
        heading = "\n".join(f"# Note: {note}" for note in self.notes)
        return "\n\n".join(filter(None, [heading, *(each.pasted for each in self.sections)]))


def gather(wanted: str, seconds: float) -> Gathered:
    """The evidence on a job such as `12.0`, or a cluster such as `12`, less its secrets."""
    point = AccessPoint(seconds)
    ads = point.find(wanted)
    if len(ads) > 1:
        point.note(f"Of {len(ads)} jobs in cluster {wanted}: {_tally(ads)}.")
    return _Gatherer(point).gathered(ads)


def gather_queue(owner: str, seconds: float) -> Gathered:
    """The same on a user's queued and recent jobs or, with no `owner`, everybody's."""
    point = AccessPoint(seconds)
    ads = point.find_recent(owner)
    whose = f" of {owner}" if owner else ""
    point.note(f"Of {len(ads)} jobs{whose}, queued or ended in the last day: {_tally(ads)}.")
    return _Gatherer(point).gathered(ads)


class _Gatherer:
    def __init__(self, point: AccessPoint) -> None:
        self.point, self.pool = point, PoolState(point)
        self.told: set[str] = set()
        self.analysed = 0

    def gathered(self, ads: list[Ad]) -> Gathered:
        sections = [*self._sections(ads, 0), usage_section(self.point, ads)]
        notes = tuple(" ".join(shareable(note).split()) for note in self.point.all_notes())
        return Gathered(tuple(each for each in sections if each.text), notes)

    def _sections(self, ads: list[Ad], depth: int) -> Iterator[Section]:
        """One job in full, and an example of every other kind that is in trouble."""
        point, ads = self.point, [ad for ad in ads if ad.job not in self.told] or ads
        troubled = [ad for ad in ads if ad.state not in _WELL]
        # A running DAG may have failed nodes, though no job in the queue shows it.
        ads_of_note = troubled or [min(ads, key=lambda ad: (STATES.index(ad.state), not ad.is_dag))]
        with_output = [ad for ad in ads_of_note if ad.state != "idle" or len(ads) == 1]
        errors = read_errors(point, with_output, ads)
        kinds = lookalikes(ads_of_note, errors)
        if rest := sum(map(len, kinds[MOST_KINDS:])):
            point.note(f"{rest} jobs of rarer kinds were not looked at: ask about them by id.")
        for position, (example, *alike) in enumerate(kinds[:MOST_KINDS]):
            if example.job in self.told:
                continue
            if example.is_dag and not position and not alike and depth < DEEPEST_DAG:
                yield from self._dag_sections(example, errors, depth)
                continue
            leads = not self.told
            alike = [ad for ad in alike if ad.job not in self.told]
            self.told.update(ad.job for ad in (example, *alike))
            if leads:
                others = ", and to the other jobs" if len(ads_of_note) > 1 else ""
                yield Section(f"What happened to job {example.job}{others}?")
            yield from _stands_for(example, alike)
            yield from self._record(example, events=position < MOST_WITH_EVENTS)
            if leads:
                yield from daemon_sections(point, example)
            yield error_section(point, example, errors.get(example.job, b""))

    def _dag_sections(self, dag: Ad, errors: dict[str, bytes], depth: int) -> Iterator[Section]:
        point = self.point
        written, failed = read_dag(point, dag)
        nodes = point.ended_nodes(dag, failed) if dag.state in ("running", "failed") else []
        if dag.state == "running" and (queued := point.queued_nodes(dag)):
            nodes += queued
            point.note(f"Node jobs of DAG {dag.job} in the queue: {_tally(queued)}.")
        if nodes:
            yield from self._sections(nodes, depth + 1)
            yield written
            return
        if not self.told:
            yield Section("What happened to this DAG?")
        self.told.add(dag.job)
        yield from self._record(dag, events=True)
        yield written
        yield error_section(point, dag, errors.get(dag.job, b""))

    def _record(self, ad: Ad, *, events: bool) -> Iterator[Section]:
        """The evidence that names its job throughout."""
        command = f"{ad.tool} {ad.job} -long" + " -limit 1" * (ad.tool == "condor_history")
        yield section(command, "\n".join(f"{name} = {value}" for name, value in ad.values.items()))
        if events:
            yield event_section(self.point, ad)
        if ad.state == "idle":
            yield self.pool.section(ad)
            self.analysed += 1
            if self.analysed <= MOST_ANALYSED:
                analyse = ("condor_q", ad.job, "-better-analyze")
                yield section(" ".join(analyse), self.point.ask(*analyse), last=MOST_ANALYSIS_LINES)


def _stands_for(example: Ad, alike: Sequence[Ad]) -> Iterator[Section]:
    spans = list(job_ids.spans(ad.job for ad in alike))
    starts = range(0, len(spans), SPANS_TO_A_LINE)
    lines = (" ".join(spans[start : start + SPANS_TO_A_LINE]) for start in starts)
    if spans:
        yield remarks(f"Jobs like {example.job}: {line}." for line in lines)


def _tally(ads: list[Ad]) -> str:
    counts = Counter(ad.state for ad in ads)
    return ", ".join(f"{counts[state]} {state}" for state in STATES if counts[state])
