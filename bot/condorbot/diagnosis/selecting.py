"""Choose the job that the answer is about, and group the others by cause."""

from __future__ import annotations

from dataclasses import dataclass, field

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS
from condorbot.diagnosis.facts import Observation
from condorbot.diagnosis.histories import History, build_histories, split_runs, with_surroundings
from condorbot.diagnosis.question import Question
from condorbot.diagnosis.ranking import BESIDE_THE_JOB, Candidate, rank

MOST_OF_ONE_JOB = 3
MOST_JOBS_JOINED = 12


@dataclass(slots=True)
class Selection:
    """`ranked` has the answer first, each candidate with the jobs that share its cause.

    `bests` is the best candidate of each job.
    """

    histories: list[History] = field(default_factory=list)
    ranked: list[tuple[Candidate, tuple[str, ...]]] = field(default_factory=list)
    bests: list[Candidate] = field(default_factory=list)


def select(observations: list[Observation], question: Question, catalog: Catalog) -> Selection:
    asked_about = {fact for topic in question.topics for fact in topic.facts}
    histories, unbound = build_histories(observations)
    own = {history: rank(history, catalog, asked_about)[:1] for history in histories}
    asked_jobs = set(question.jobs)
    focused: list[Candidate] = []
    if histories:
        focus = max(
            histories, key=lambda history: _claim(history, own[history], asked_jobs, asked_about)
        )
        # Among many jobs, a daemon's line that names none is unlikely to be about this one.
        crowded = len(histories) > MOST_JOBS_JOINED
        joined, unbound = with_surroundings(focus, unbound, crowded=crowded)
        focused = rank(joined, catalog, asked_about)
        histories = [joined, *(history for history in histories if history is not focus)]
    apart = rank(History("", split_runs(unbound)), catalog, asked_about) if unbound else []
    bests = focused[:1] + [best for history in histories[1:] for best in own[history]]
    if not focused or (apart and _outweighs(apart[0], focused[0], asked_jobs)):
        focused, apart = apart, focused
    shown = _worth_telling(focused) + [
        best
        for best in sorted(bests + apart[:1], key=lambda best: -best.interest)
        if best.interest >= RANKS["symptom"]
    ]
    return Selection(histories, _grouped(shown, bests), bests)


def _claim(
    history: History, best: list[Candidate], asked_jobs: set[str], asked_about: set[str]
) -> tuple[bool, bool, float, int]:
    """How strong a job's claim is to be the one asked about."""
    fits = any(not run.names.isdisjoint(asked_about) for run in history.runs)
    interest = best[0].interest if best else 0
    return (
        history.job in asked_jobs,
        fits and interest >= RANKS["symptom"],
        interest,
        len(history.runs),
    )


def _outweighs(apart: Candidate, focused: Candidate, asked_jobs: set[str]) -> bool:
    """Whether lines that are about no job matter more than what is known of the job."""
    standing = focused.score if focused.history.job in asked_jobs else focused.interest
    if focused.cause.rank == "success" and focused.history.job in asked_jobs:
        return False
    return min(apart.interest, BESIDE_THE_JOB) > standing


def _worth_telling(ranked: list[Candidate]) -> list[Candidate]:
    """The best, and other real faults of the same history that are of another kind."""
    told = ranked[:1]
    for candidate in ranked[1:]:
        earlier_run = candidate.run_index != told[0].run_index
        # A job has one story; a daemon's log may have several.
        enough = RANKS["outcome" if earlier_run or not candidate.history.job else "cause"]
        cause = candidate.cause
        real = RANKS[cause.rank] >= enough and candidate.score > RANKS["hint"]
        kinds_told = {"undetermined", *(other.cause.category for other in told)}
        fresh = cause.id not in told[0].cause.explains and cause.category not in kinds_told
        if real and fresh and len(told) < MOST_OF_ONE_JOB:
            told.append(candidate)
    return told


def _grouped(
    shown: list[Candidate], bests: list[Candidate]
) -> list[tuple[Candidate, tuple[str, ...]]]:
    jobs: dict[tuple[str, str], list[str]] = {}
    for best in bests:
        if best.history.job:
            jobs.setdefault(likeness(best), []).append(best.history.job)
    firsts: dict[tuple[str, str], Candidate] = {}
    for candidate in shown:
        firsts.setdefault(likeness(candidate), candidate)
    grouped = []
    for key, first in firsts.items():
        alike = [job for job in jobs.get(key, []) if job != first.history.job]
        grouped.append((first, (first.history.job, *alike) if alike and first.history.job else ()))
    return grouped


def likeness(candidate: Candidate) -> tuple[str, str]:
    """Jobs are alike if they share the cause and, where it covers many, its number."""
    fields = candidate.observation.fields
    numbers = (
        fields.get(name, "")
        for name in ("job_exit", "signal", candidate.cause.code.replace("-", "_"))
    )
    covers_many = RANKS[candidate.cause.rank] < RANKS["cause"] or "daemon" in fields
    return candidate.cause.id, "/".join(numbers) if covers_many else ""
