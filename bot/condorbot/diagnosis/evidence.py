"""Choose the few lines of a paste that prove a cause."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, SUSPICIOUS
from condorbot.diagnosis.histories import in_time_order, moment_of
from condorbot.diagnosis.ranking import NEARBY_LINES, Candidate
from condorbot.facts.observation import Fact, Observation
from condorbot.model import Evidence
from condorbot.paste import Line
from condorbot.readers.records import clock_time
from condorbot.speakers.names import SHELL

MOST_EVIDENCE = 6
MOST_ALARMS = 3
LONGEST_EVIDENCE = 700
EVIDENCE_BUDGET = 1200
# Lines that begin with so many of the same characters are repeats.
_ALIKE = 24


def deciding_facts(candidate: Candidate) -> list[Fact]:
    cause, facts = candidate.cause, candidate.observation.facts
    named = [fact for name in (*cause.when, *cause.with_) for fact in facts if name in fact.names]
    named += [fact for fact in facts if not fact.fields.keys().isdisjoint(("http", "url"))]
    named += [fact for fact in facts if not fact.fields.keys().isdisjoint(cause.where)]
    return [candidate.holding.fact, *named]


def supporting_facts(
    candidate: Candidate, names: Iterable[str]
) -> Iterator[tuple[Observation, Fact]]:
    for name in names:
        own = candidate.observation if name in candidate.observation.names else None
        if (seen := own or candidate.run.with_fact(name)) and (fact := seen.fact(name)):
            yield seen, fact


def _outcome(candidate: Candidate, catalog: Catalog) -> Iterator[tuple[Observation, Fact]]:
    """How the run ended, once for each kind of ending."""
    if candidate.cause.category in ("submit-error", "config", "lookup"):
        return
    if (
        candidate.history.job
        and not candidate.observation.record.job
        and RANKS[candidate.cause.rank] < RANKS["outcome"]
    ):
        return
    latest = {
        name: (seen, fact)
        for seen in _own_last(candidate)
        for fact in seen.facts
        for name in fact.names
        if name in catalog.roles["outcome"]
    }
    shadow = latest.get("shadow-exited")
    # Beside the job's own result, the shadow's ordinary status only distracts.
    if len(latest) > 1 and shadow and shadow[1].fields.get("shadow_exit") == "100":
        del latest["shadow-exited"]
    yield from latest.values()


def _own_last(candidate: Candidate) -> list[Observation]:
    """Without a job id, other records may be about anything."""
    own = candidate.observation
    related = [
        seen
        for seen in candidate.run.observations
        if seen.record.job or "shadow_pid" in seen.fields
    ]
    return [own, *related] if "wait_status" in own.fields else [*related, own]


def _stated_reason(candidate: Candidate) -> Iterator[tuple[Observation, Fact]]:
    """A hold or removal that is known by its code still has words that say more."""
    seen = candidate.observation
    yield from ((seen, fact) for fact in seen.facts if "reason" in fact.fields)
    if seen.record.has_reason and len(seen.record.lines) > 1:
        yield seen, Fact(("reason",), {}, seen.record.lines[1])


def _alarms(candidate: Candidate) -> Iterator[tuple[Observation, Fact]]:
    """Other errors close to the deciding line, nearest first. They often hold the detail."""
    if candidate.cause.category in ("success", "lookup") or candidate.cause.rank == "routine":
        return
    deciding, passage = candidate.holding.fact, candidate.observation.record.passage
    own = deciding.line
    nearby = [
        (seen, fact)
        for seen in candidate.run.observations
        if seen.record.passage == passage and not seen.survived and seen.record.speaker != SHELL
        for fact in (*seen.alarms, *seen.facts)
        if abs(fact.line.number - own.number) <= NEARBY_LINES
        and (SUSPICIOUS in fact.names or _says_it_otherwise(fact, deciding))
    ]
    distinct = {fact.line.text[:_ALIKE]: (seen, fact) for seen, fact in nearby}
    distinct.pop(own.text[:_ALIKE], None)
    yield from sorted(distinct.values(), key=lambda row: abs(row[1].line.number - own.number))


def _says_it_otherwise(fact: Fact, deciding: Fact) -> bool:
    same_opening = fact.line.text.partition(" ")[0] == deciding.line.text.partition(" ")[0]
    return fact.message is deciding.message and fact.is_telling and not same_opening


def evidence_for(candidate: Candidate, catalog: Catalog) -> tuple[Evidence, ...]:
    cause, seen = candidate.cause, candidate.observation
    wanted = [
        *((seen, fact) for fact in deciding_facts(candidate)),
        *supporting_facts(candidate, cause.needs + cause.shows),
        *supporting_facts(candidate, ["next-line"] if "next-line" in seen.names else []),
        *_stated_reason(candidate),
        *_outcome(candidate, catalog),
        *((other.observation, other.holding.fact) for other in candidate.related),
        *islice(_alarms(candidate), MOST_ALARMS),
    ]
    chosen: dict[str, tuple[Observation, Fact]] = {}
    spent = 0
    for source, fact in wanted:
        text = fact.line.text[:LONGEST_EVIDENCE]
        if (
            not any(_overlap(fact.line, other.line) for _, other in chosen.values())
            and text not in chosen
            and len(chosen) < MOST_EVIDENCE
            and spent + len(text) <= EVIDENCE_BUDGET
        ):
            chosen[text] = source, fact
            spent += len(text)
    rows = sorted(chosen.values(), key=lambda row: row[1].line.number)
    if all(moment_of(source) for source, _ in rows):
        rows.sort(key=lambda row: in_time_order(row[0]))
    return tuple(_quoted(source, fact) for source, fact in rows)


def _overlap(one: Line, other: Line) -> bool:
    """A rejoined line covers its pieces."""
    shared = one.number <= other.last and other.number <= one.last
    return shared and (one.text in other.text or other.text in one.text)


def _quoted(source: Observation, fact: Fact) -> Evidence:
    line, record = fact.line, source.record
    text = (
        line.text if len(line.text) <= LONGEST_EVIDENCE else f"{line.text[:LONGEST_EVIDENCE]} [...]"
    )
    return Evidence(line.number, line.last, text, log_label(source), clock_time(record.time))


def log_label(observation: Observation) -> str:
    record = observation.record
    return record.log if record.event is None else f"event {record.event:03}"
