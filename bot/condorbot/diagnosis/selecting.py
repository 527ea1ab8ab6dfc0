"""Choose the job that the answer is about, and group the others by cause, the commonest first."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS
from condorbot.diagnosis.histories import History, build_histories, split_runs, with_surroundings
from condorbot.diagnosis.kinds import Kinds, Likeness
from condorbot.diagnosis.ranking import BESIDE_THE_JOB, Asking, Candidate, rank
from condorbot.facts.observation import Observation

MOST_OF_ONE_JOB = 3
MOST_OF_DAEMONS = 6
MOST_JOBS_JOINED = 12
# A general cause within so many lines of a particular one is the same fault, told less well.
ONE_REPORT = 2


class Group(NamedTuple):
    """A cause, told of one job or line, with every job that shares it: that one first."""

    first: Candidate
    members: list[Candidate]


class Selection(NamedTuple):
    """`groups` has the answer first. `bests` is the best candidate of each job."""

    histories: Sequence[History] = ()
    groups: Sequence[Group] = ()
    bests: Sequence[Candidate] = ()

    @property
    def lead(self) -> Candidate | None:
        return self.groups[0].first if self.groups else None


def select(
    observations: list[Observation], jobs: Collection[str], asking: Asking, catalog: Catalog
) -> Selection:
    """`jobs` are those that the question names."""
    histories, unbound = build_histories(observations, catalog, set(jobs))
    own = {history: best for history in histories for best in rank(history, catalog, asking)[:1]}
    kinds = Kinds(own.values())
    alike: dict[Likeness, list[Candidate]] = {}
    for best in own.values():
        alike.setdefault(kinds.of(best), []).append(best)
    standings = {
        best.history: standing
        for members in alike.values()
        for standing in [_standing(members)]
        for best in members
    }

    def claim(history: History) -> tuple[bool, bool, tuple[int, int], float, int]:
        interest = own[history].interest if history in own else 0
        fits = (
            bool(asking.facts)
            and interest >= RANKS["symptom"]
            and any(not run.names.isdisjoint(asking.facts) for run in history.runs)
        )
        return (
            history.job in jobs,
            fits,
            standings.get(history, (0, 0)),
            interest,
            len(history.runs),
        )

    focused: list[Candidate] = []
    if histories:
        focus = max(histories, key=claim)
        # Among many jobs, a daemon's line that names none is unlikely to be about this one.
        unbound, elsewhere = _less_other_nodes(focus, histories, unbound, catalog)
        joined, unbound = with_surroundings(
            focus, unbound, crowded=len(histories) > MOST_JOBS_JOINED
        )
        unbound += elsewhere
        focused = rank(joined, catalog, asking)
        histories = [joined, *(history for history in histories if history is not focus)]
        if alone := own.pop(focus, None):
            alike[kinds.of(alone)].remove(alone)
        for best in focused[:1]:
            alike.setdefault(kinds.of(best), []).insert(0, best)
    bests = [*focused[:1], *own.values()]
    apart = rank(History("", split_runs(unbound)), catalog, asking) if unbound else []
    if not focused or (apart and _outweighs(apart[0], focused[0], jobs)):
        focused, apart = apart, focused
    others = sorted(
        [*filter(None, alike.values()), *([best] for best in apart[:1])],
        key=lambda members: (*_standing(members), members[0].interest),
        reverse=True,
    )
    shown = worth_telling(focused) + [
        members[0] for members in others if members[0].interest >= RANKS["symptom"]
    ]
    return Selection(histories, _grouped(shown, alike, kinds), bests)


def _less_other_nodes(
    focus: History, histories: list[History], unbound: list[Observation], catalog: Catalog
) -> tuple[list[Observation], list[Observation]]:
    """What dagman.out says of other nodes, and of failed submissions, is not about a node's job."""
    if not any("node-named" in run.names for run in focus.runs):
        return unbound, []
    # A job with evidence of its own is told from that.
    told = {job for history in histories for job in history.jobs} - {focus.job}
    unbound = [seen for seen in unbound if seen.fields.get("node_job") not in told]

    def is_anothers(seen: Observation) -> bool:
        causes = (fact.message.cause for fact in seen.facts if fact.message and fact.message.cause)
        return seen.record.log == "dagman.out" and (
            seen.fields.get("node_job", focus.job) != focus.job
            or any(catalog.causes[cause].category == "submit-error" for cause in causes)
        )

    return [seen for seen in unbound if not is_anothers(seen)], list(filter(is_anothers, unbound))


def _standing(members: list[Candidate]) -> tuple[int, int]:
    """A fault whose cause is known goes before a mere sign of one, and a common before a rare."""
    first = members[0]
    known = first.interest >= BESIDE_THE_JOB and first.cause.category != "undetermined"
    jobs = sum(member.history.size for member in members) if known else 0
    return (2, jobs or len(members)) if known else (int(first.interest >= RANKS["symptom"]), 0)


def _outweighs(apart: Candidate, focused: Candidate, asked_jobs: Collection[str]) -> bool:
    """Whether lines that are about no job matter more than what is known of the job."""
    asked = focused.history.job in asked_jobs
    return not asked and min(apart.interest, BESIDE_THE_JOB) > focused.interest


def worth_telling(ranked: list[Candidate]) -> list[Candidate]:
    """The best, and other real faults of the same history."""
    told = ranked[:1]
    for candidate in ranked[1:]:
        cause, of_job = candidate.cause, bool(candidate.history.job)
        # A job has one story; a daemon's log may have several.
        one_story = of_job and candidate.run_index == told[0].run_index
        real = RANKS[cause.rank] >= RANKS["cause" if one_story else "outcome"]
        repeated = candidate.observation.record.passage and candidate.score < RANKS["outcome"]
        if not real or candidate.score <= RANKS["hint"] or (one_story and repeated):
            continue
        related = candidate in told[0].related or cause.id in told[0].cause.explains
        apart = abs(candidate.holding.fact.line.number - told[0].holding.fact.line.number)
        related = related or (apart <= ONE_REPORT and RANKS[cause.rank] < RANKS["cause"])
        nodes = {one.observation.fields.get("node_job") for one in (candidate, told[0])}
        related = related and (None in nodes or len(nodes) == 1)
        same_kind = any(other.cause.category == cause.category for other in told)
        distinct = not same_kind or (not of_job and RANKS[cause.rank] >= RANKS["cause"])
        if distinct and not related and cause.category != "undetermined":
            told.append(candidate)
    told[1:] = sorted(told[1:], key=lambda candidate: -candidate.count)
    return told[: MOST_OF_ONE_JOB if told and told[0].history.job else MOST_OF_DAEMONS]


def _grouped(
    shown: list[Candidate], alike: dict[Likeness, list[Candidate]], kinds: Kinds
) -> list[Group]:
    groups: dict[Likeness, Group] = {}
    for first in shown:
        if (key := kinds.of(first)) not in groups:
            members = alike.get(key, []) if first.history.job or first.history.is_row else []
            others = [other for other in members if other.history is not first.history]
            groups[key] = Group(first, [first, *others])
    return list(groups.values())
