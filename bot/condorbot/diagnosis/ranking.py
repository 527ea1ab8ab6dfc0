"""Try the causes on a history, and rank those that hold: causes above their symptoms."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, Cause
from condorbot.diagnosis.facts import Observation
from condorbot.diagnosis.histories import History, Run
from condorbot.readers import Kind
from condorbot.readers.prose import is_personal

# A fault of an earlier run, or one that a daemon logged without naming the job, goes after what
# ended the job's last run but before its success.
EARLIER_RUN = 46
BESIDE_THE_JOB = 44
ASKED_ABOUT = 12
NEARBY_LINES = 12
# Among several jobs, one with any sign of trouble is of more interest than one that went well.
SUCCESS_AMONG_JOBS = 22


@dataclass(slots=True, eq=False)
class Candidate:
    """A cause that holds, with the observation that set it off, and others that bear it out."""

    cause: Cause
    observation: Observation
    history: History
    run_index: int
    score: float
    related: list[Candidate] = field(default_factory=list)

    @property
    def run(self) -> Run:
        return self.history.runs[self.run_index]

    @property
    def key(self) -> tuple[float, int, tuple[bool, int, int], int, str]:
        line = self.observation.record.first_line.number
        return self.score, self.run_index, fit(self.cause, self.observation), -line, self.cause.id

    @property
    def interest(self) -> float:
        return SUCCESS_AMONG_JOBS if self.cause.rank == "success" else self.score


def rank(history: History, catalog: Catalog, asked_about: Collection[str] = ()) -> list[Candidate]:
    """Best first. `asked_about` names the facts that the question speaks of, such as `held`."""
    candidates: dict[tuple[str, int], Candidate] = {}
    has_logs = any(seen.record.time for seen in history.observations)
    for index, run in enumerate(history.runs):
        for seen in run.observations:
            holding = causes_that_hold(seen, run.names, catalog)
            fitting = [cause for cause in holding if cause.rank != "remark"]
            if not fitting:
                continue
            explained = {name for cause in fitting for name in cause.explains}
            symptoms = [cause for cause in fitting if cause.id in explained]
            fitting = [cause for cause in fitting if cause.id not in explained] or fitting
            cause = max(fitting, key=lambda one: (RANKS[one.rank], fit(one, seen), one.id))
            inherited = [RANKS[other.rank] for other in symptoms if other.id in cause.explains]
            score = max([RANKS[cause.rank], *inherited])
            found = Candidate(cause, seen, history, index, score)
            _weigh(found, asked_about, has_logs=has_logs)
            earlier = candidates.get((cause.id, index))
            if earlier is None or _fullness(found) > _fullness(earlier):
                candidates[cause.id, index] = found
    ranked = sorted(_unexplained(candidates), key=lambda found: found.key, reverse=True)
    for best in ranked[:1]:
        best.related += [
            other
            for other in ranked[1:]
            if other.run is best.run
            and (
                other.cause.category == best.cause.category
                or "suspicious" in other.observation.names
            )
            and _are_close(other.observation, best.observation)
        ]
    return ranked


def fit(cause: Cause, seen: Observation) -> tuple[bool, int, int]:
    """Within a rank: a site's cause, then the one with most conditions, then most fixed text."""
    weights = [fact.weight for fact in seen.facts if not set(cause.when).isdisjoint(fact.names)]
    return cause.local, cause.conditions, max(weights)


def _are_close(one: Observation, other: Observation) -> bool:
    return abs(one.record.first_line.number - other.record.first_line.number) <= NEARBY_LINES


def causes_that_hold(
    observation: Observation, in_run: Collection[str], catalog: Catalog
) -> Iterator[Cause]:
    names = observation.names
    for name in names:
        for cause in catalog.causes_of(name):
            if (
                names.issuperset(cause.with_)
                and names.isdisjoint(cause.without)
                and all(needed in in_run for needed in cause.needs)
                and not any(excluded in in_run for excluded in cause.unless)
                and all(_has_value(observation, *wanted) for wanted in cause.where.items())
            ):
                yield cause


def _has_value(observation: Observation, name: str, wanted: tuple[str, ...]) -> bool:
    """A wanted value may be a range such as `129..159`, or `any`. None means no value."""
    value = observation.record.log if name == "log" else observation.fields.get(name, "")
    for option in wanted:
        low, dots, high = option.partition("..")
        if dots and all(_is_integer(text) for text in (low, high, value)):
            if int(low) <= int(value) <= int(high):
                return True
        elif value and option.lower() in (value.lower(), "any"):
            return True
    return not wanted and not value


def _is_integer(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 20


def _fullness(candidate: Candidate) -> tuple[float, int]:
    return candidate.score, len(candidate.observation.fields)


def _weigh(candidate: Candidate, asked_about: Collection[str], *, has_logs: bool) -> None:
    history, seen = candidate.history, candidate.observation
    record, score = seen.record, candidate.score
    asked = not seen.names.isdisjoint(asked_about) and score >= RANKS["outcome"]
    if history.job and not record.job and record.kind is Kind.DAEMON and record.log != "dagman.out":
        score = min(score, BESIDE_THE_JOB + score / 100)
    # The logs know better than the asker's retelling.
    if has_logs and record.kind is Kind.PROSE and is_personal(record.first_line.text):
        score = min(score, RANKS["hint"])
    if candidate.run_index < len(history.runs) - 1:
        last = history.runs[-1]
        # An exit that a good run follows was a retry or a checkpoint, and is not the story.
        if (
            "job-exited" in candidate.cause.when and last.succeeded
        ) or "dag-succeeded" in last.names:
            score = RANKS["hint"]
        # Every remote submission begins with this hold.
        if "spooling" in seen.names:
            score = RANKS["harmless"]
        asked = asked and last.names.isdisjoint(candidate.cause.when)
        score = min(score - 1, EARLIER_RUN + score / 100) + ASKED_ABOUT * asked
    candidate.score = score


def _unexplained(candidates: dict[tuple[str, int], Candidate]) -> list[Candidate]:
    """A cause takes the place, and at least the rank, of the symptoms that it explains."""
    explained: set[Candidate] = set()
    for (_, index), candidate in candidates.items():
        for name in candidate.cause.explains:
            if symptom := candidates.get((name, index)):
                explained.add(symptom)
                candidate.related.append(symptom)
                candidate.score = max(candidate.score, symptom.score + 0.5)
    return [found for found in candidates.values() if found not in explained] or [
        *candidates.values()
    ]
