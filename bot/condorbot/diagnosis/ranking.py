"""Rank the causes that hold in a history: causes above symptoms, the last run above others."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import PROGRAM_CATEGORIES, RANKS, SUSPICIOUS, Cause
from condorbot.diagnosis.conditions import Holding, best_of, holdings
from condorbot.diagnosis.histories import History, Run
from condorbot.facts.observation import Observation
from condorbot.facts.releases import Release
from condorbot.readers import Kind
from condorbot.speakers.names import ASKER, JOB, OTHER, SHELL, is_tool
from condorbot.speakers.stance import is_hearsay

# A fault of an earlier run, or one that a daemon logged without naming the job, goes after what
# ended the job's last run but before its success.
EARLIER_RUN = 46
BESIDE_THE_JOB = 44
ASKED_ABOUT = 12
NEARBY_LINES = 12
# Among several jobs, one with any sign of trouble is of more interest than one that went well.
SUCCESS_AMONG_JOBS = 22


class Asking(NamedTuple):
    """The `facts` that the question speaks of, such as `held`, and the releases that it names.

    By their `intents`, somebody who is worried by a harmless line wants to hear of that before any
    routine one, and somebody who asks for the all-clear, of a success before the faults it mended.
    """

    facts: Collection[str] = ()
    releases: Collection[Release] = ()
    intents: Collection[str] = ()


class Candidate:
    """A cause that holds, with the observation that set it off, and others that bear it out.

    `count` is how often it shows. A `rival` of another category fits the same run as well.
    """

    __slots__ = (
        "cause", "count", "history", "holding", "observation", "related", "rival", "run_index",
        "score",
    )  # fmt: skip

    def __init__(
        self, holding: Holding, seen: Observation, history: History, run_index: int, score: float
    ) -> None:
        self.holding, self.observation, self.history = holding, seen, history
        self.cause: Cause = holding.cause
        self.run_index, self.score = run_index, score
        self.related: list[Candidate] = []
        self.count, self.rival = 1, False

    @property
    def run(self) -> Run:
        return self.history.runs[self.run_index]

    @property
    def key(self) -> tuple[float, int, tuple[bool, int, int], int, str]:
        line = self.holding.fact.line.number
        return self.score, self.run_index, self.holding.fit, -line, self.cause.id

    @property
    def interest(self) -> float:
        return SUCCESS_AMONG_JOBS if self.cause.rank == "success" else self.score

    @property
    def is_vague(self) -> bool:
        return RANKS[self.cause.rank] <= RANKS["guess"]

    @property
    def was_survived(self) -> bool:
        """Whether the program went on after this error, or then died of something else."""
        fact, seen, run = self.holding.fact, self.observation, self.run
        if fact.is_native or fact.message is None:
            return False
        if "job-signalled" in run.names and "stopping" not in run.names:
            return self.cause.category == "job-environment"
        return seen.survived or (seen.recovered and run.succeeded)


def rank(history: History, catalog: Catalog, asking: Asking = Asking()) -> list[Candidate]:  # noqa: B008
    """Best first."""
    candidates: dict[tuple[str, int], Candidate] = {}
    records = (seen.record for run in history.runs for seen in run.observations)
    has_logs = any(record.time or record.kind == Kind.QUEUE for record in records)
    for index, run in enumerate(history.runs):
        in_run = frozenset(run.names)
        for seen in run.observations:
            holding = holdings(seen, in_run, catalog, asking.releases)
            if not (fitting := [one for one in holding if one.cause.rank != "remark"]):
                continue
            best, score = best_of(fitting)
            if (
                "worried" in asking.intents
                and best.cause.rank == "harmless"
                and best.cause.category == "success"
            ):
                score = SUCCESS_AMONG_JOBS
            found = Candidate(best, seen, history, index, score)
            _weigh_speaker(found, has_logs=has_logs)
            if (
                "all-clear" in asking.intents
                and run.succeeded
                and best.fact.message
                and best.fact.message.generic
            ):
                found.score = min(found.score, RANKS["success"] - 1)
            if index < len(history.runs) - 1:
                _weigh_earlier_run(found, asking, catalog)
            earlier = candidates.setdefault((best.cause.id, index), found)
            if earlier is not found:
                found.count = earlier.count = earlier.count + 1
                if _fullness(found) > _fullness(earlier):
                    candidates[best.cause.id, index] = found
    if len(candidates) < 2:
        return list(candidates.values())
    best_of_all, *rest = sorted(_unexplained(candidates), key=lambda one: one.key, reverse=True)
    _relate(best_of_all, [other for other in rest if other.run is best_of_all.run])
    return [best_of_all, *rest]


def _relate(best: Candidate, others: list[Candidate]) -> None:
    line = best.holding.fact.line.number
    for other in others:
        alike = other.cause.category == best.cause.category
        close = abs(other.holding.fact.line.number - line) <= NEARBY_LINES
        telling = RANKS[other.cause.rank] > RANKS["routine"] and not other.was_survived
        if close and telling and (alike or SUSPICIOUS in other.observation.names):
            best.related.append(other)
        best.rival |= (
            other.score == best.score and not alike and other.cause.category != "undetermined"
        )


def _fullness(candidate: Candidate) -> tuple[float, bool, int, int]:
    """Of several lines that show one cause, the one that has most to say about it."""
    fact = candidate.holding.fact
    worded = fact.message is not None and any(fact.message.wording)
    return candidate.score, worded, len(candidate.observation.fields), fact.weight


def _weigh_speaker(candidate: Candidate, *, has_logs: bool) -> None:
    record, score = candidate.observation.record, candidate.score
    unnamed = candidate.history.job and not record.job and record.log != "dagman.out"
    # HTCondor's words in a job's own output are seldom about what HTCondor did to that job.
    if (
        candidate.cause.category not in PROGRAM_CATEGORIES and candidate.holding.fact.is_native
        if record.speaker == JOB
        else unnamed and record.kind == Kind.DAEMON
    ):
        score = min(score, BESIDE_THE_JOB + score / 100)
    # A submission that was refused, and then made again.
    if candidate.cause.category == "submit-error" and unnamed and candidate.run.succeeded:
        score = min(score, RANKS["hint"]) if is_tool(record.speaker) else score
    # A slip at the asker's own prompt is not what happened to a job.
    at_a_prompt = record.speaker == SHELL or (record.speaker == OTHER and candidate.run.succeeded)
    message = candidate.holding.fact.message
    if candidate.history.job and at_a_prompt and not (message and message.speakers == (OTHER,)):
        score = min(score, RANKS["symptom"])
    # Nor is an error of nobody's in particular why somebody removed it.
    if (
        unnamed
        and not record.speaker
        and message
        and message.generic
        and "removed" in candidate.run.names
    ):
        score = min(score, RANKS["hint"])
    # The logs know better than the asker's retelling.
    quoted = record.kind == Kind.PROSE and not record.speaker and is_hearsay(record.first_line.text)
    if has_logs and (record.speaker == ASKER or quoted):
        score = min(score, RANKS["hint"])
    if candidate.holding.is_doubtful and record.speaker != ASKER:
        score = min(score, RANKS["guess"] + score / 100)
    if candidate.was_survived:
        score = min(score, RANKS["symptom"] + score / 100)
    candidate.score = score


def _weigh_earlier_run(candidate: Candidate, asking: Asking, catalog: Catalog) -> None:
    seen, last, score = candidate.observation, candidate.history.runs[-1], candidate.score
    roles = catalog.roles
    asked = not seen.names.isdisjoint(asking.facts) and score >= RANKS["outcome"]
    mended = last.succeeded and not roles["mended-by-success"].isdisjoint(candidate.cause.when)
    mended = mended or (last.succeeded and "all-clear" in asking.intents)
    if mended or last.names & roles["mends-earlier-runs"]:
        score = min(score, RANKS["hint"])
    if seen.names & roles["mended-by-next-run"]:
        score = RANKS["harmless"]
    asked = asked and last.names.isdisjoint(candidate.cause.when)
    candidate.score = min(score - 1, EARLIER_RUN + score / 100) + ASKED_ABOUT * asked


def _unexplained(candidates: dict[tuple[str, int], Candidate]) -> list[Candidate]:
    """A cause takes the place, and at least the rank, of the symptoms that it explains."""
    explained: set[Candidate] = set()
    scores = {candidate: candidate.score for candidate in candidates.values()}
    for (_, index), candidate in candidates.items():
        weak = candidate.was_survived or candidate.holding.is_doubtful
        for name in candidate.cause.explains:
            symptom = candidates.get((name, index))
            if symptom and not (weak and scores[symptom] > scores[candidate]):
                explained.add(symptom)
                candidate.related.append(symptom)
    unexplained = [found for found in candidates.values() if found not in explained]
    for found in unexplained:
        found.score = _inherited(found, scores, set())
    return unexplained or [*candidates.values()]


def _inherited(found: Candidate, scores: dict[Candidate, float], seen: set[Candidate]) -> float:
    seen.add(found)
    symptoms = [_inherited(one, scores, seen) + 0.5 for one in found.related if one not in seen]
    return max([scores[found], *symptoms])
