"""Sort jobs by their evidence, so that the engine reads one of each kind and not thousands."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache

from condorbot.channels.pool.ads import REQUESTS, STATES, Ad
from condorbot.channels.pool.error_file import MOST_LINES
from condorbot.diagnosis.gist import gist

MOST_KINDS = 60
# How many lines of an error file are compared, and whether coarsely. The finest that gives few
# enough kinds is used, for free text can make every job differ.
_COMPARISONS = ((MOST_LINES, False), (3, False), (3, True))
_LONGEST_LINE = 400
# Jobs of one kind have the same value of each. Reasons are compared by their gist.
_TELLING = {
    "held": ("HoldReasonCode", "HoldReasonSubCode", "RequestMemory", "RequestDisk"),
    "failed": ("ExitCode", "ExitSignal", "SuccessExitCode", "JobUniverse"),
    "idle": (
        *("Owner", "JobUniverse", "AccountingGroup", "ConcurrencyLimits", "AutoClusterId"),
        *REQUESTS,
    ),
}
_REASONS = {"held": "HoldReason", "removed": "RemoveReason"}


def lookalikes(ads: Sequence[Ad], errors: Mapping[str, bytes]) -> list[list[Ad]]:
    """The worst first, then the commonest. In each, the job that shows most comes first."""
    kinds: dict[Hashable, list[Ad]] = {}
    for lines, coarse in _COMPARISONS:
        key, kinds = _key(errors, lines, coarse=coarse), {}
        for ad in ads:
            kinds.setdefault(key(ad), []).append(ad)
            if len(kinds) > MOST_KINDS and not coarse:
                break
        if len(kinds) <= MOST_KINDS:
            break
    return sorted(map(_best_first, kinds.values()), key=_standing)


def _standing(alike: list[Ad]) -> tuple[int, int]:
    return STATES.index(alike[0].state), -len(alike)


def _best_first(alike: list[Ad]) -> list[Ad]:
    """A new request must suit the hungriest, and the negotiator says why of only one idle job."""
    names = ("LastRejMatchTime",) if alike[0].state == "idle" else ("MemoryUsage", "DiskUsage")
    best = max(alike, key=lambda ad: [ad.number(name) for name in names])
    return [best, *(ad for ad in alike if ad is not best)]


def _key(errors: Mapping[str, bytes], lines: int, *, coarse: bool) -> Callable[[Ad], Hashable]:
    @cache
    def of_line(line: str) -> str:
        return gist(line[:_LONGEST_LINE], coarse=coarse)

    def key(ad: Ad) -> Hashable:
        state, values = ad.state, ad.values
        written = errors.get(ad.job, b"").rstrip().rsplit(b"\n", lines)[-lines:]
        # Until the negotiator has called, nothing says which jobs have the same requirements.
        unsorted = state == "idle" and ad.number("AutoClusterId") <= 0
        return (
            state,
            *map(values.get, _TELLING.get(state, ())),
            gist(values.get(_REASONS.get(state, ""), ""), coarse=coarse),
            (
                unsorted and values["ClusterId"],
                state == "idle" and ad.number("NumShadowStarts") > 0,
            ),
            *(of_line(line.decode("latin-1")) for line in written),
        )

    return key
