"""Which causes hold for an observation, and which of them tells it best."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, Cause
from condorbot.facts.observation import Fact, Observation
from condorbot.facts.releases import Release, has_bug
from condorbot.model import CONFIDENCES, Confidence
from condorbot.speakers.names import role_of


class Holding(NamedTuple):
    """`fact` set the cause off, and `credit` is how sure we are that its speaker printed it."""

    cause: Cause
    fact: Fact
    credit: Confidence

    @property
    def is_doubtful(self) -> bool:
        """Words that could be anybody's, on a line whose speaker is not known to print them."""
        return self.credit == "possible"

    @property
    def fit(self) -> tuple[bool, int, int]:
        """Within a rank: a site's cause, then most conditions, then most fixed text."""
        return self.cause.local, self.cause.conditions, self.fact.weight


def holdings(
    seen: Observation, in_run: Collection[str], catalog: Catalog, releases: Collection[Release] = ()
) -> Iterator[Holding]:
    names, speaker = seen.names, seen.record.speaker
    for cause in {cause for name in names for cause in catalog.causes_of(name)}:
        if not (
            names.issuperset(cause.with_)
            and names.isdisjoint(cause.without)
            and all(map(in_run.__contains__, cause.needs))
            and not any(map(in_run.__contains__, cause.unless))
            and all(_has_value(seen, *wanted) for wanted in cause.where.items())
            and (not cause.speakers or not {speaker, role_of(speaker)}.isdisjoint(cause.speakers))
            and (not releases or any(has_bug(release, cause) for release in releases))
        ):
            continue
        credited = [
            Holding(cause, fact, credit)
            for fact in seen.facts
            if any(map(cause.when.__contains__, fact.names))
            and (credit := fact.credit_from(speaker))
        ]
        if credited:
            yield max(credited, key=lambda one: (-CONFIDENCES.index(one.credit), one.fact.weight))


def best_of(fitting: list[Holding]) -> tuple[Holding, int]:
    """The one to tell, and its rank, which is at least that of the symptoms that it explains."""
    sound = [
        one for one in fitting if not one.is_doubtful and RANKS[one.cause.rank] > RANKS["guess"]
    ]
    fitting = [one for one in fitting if not one.is_doubtful] if sound else fitting
    explained = {name for one in fitting for name in one.cause.explains}
    best = max(
        [one for one in fitting if one.cause.id not in explained] or fitting,
        key=lambda one: (RANKS[one.cause.rank], one.fit, one.cause.id),
    )
    told = (one.cause for one in fitting if one is best or one.cause.id in best.cause.explains)
    return best, max(RANKS[cause.rank] for cause in told)


def _has_value(observation: Observation, name: str, wanted: tuple[str, ...]) -> bool:
    """A wanted value may be a range such as `129..159`, or `any`. None means no value."""
    value = observation.record.log if name == "log" else observation.fields.get(name, "")
    if not value:
        return not wanted
    for option in wanted:
        low, dots, high = option.partition("..")
        if dots and all(map(_is_integer, (low, high, value))):
            if int(low) <= int(value) <= int(high):
                return True
        elif option.lower() in (value.lower(), "any"):
            return True
    return False


def _is_integer(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and len(text) < 20
