"""What finished jobs used, against what they asked for."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from condorbot.facts import sizes

# Whole seconds of CPU time say little of a shorter run.
SHORTEST_MEASURED = 5


class Use(NamedTuple):
    """One job's figures, in MB, cores and seconds. What is not known is None."""

    memory: float | None
    disk: float | None
    cpus: float | None
    seconds: float | None
    asked: tuple[float, float, float]

    @property
    def is_measured(self) -> bool:
        return self[:3] != (None, None, None)


class Spread(NamedTuple):
    peak: float
    usual: float


def use_of(fields: Mapping[str, str]) -> Use:
    def number(name: str) -> float | None:
        try:
            return float(fields[name]) if 0 <= float(fields[name]) < 1e15 else None
        except (KeyError, ValueError):
            return None

    def size(name: str, resource: str) -> float:
        return sizes.megabytes(fields.get(f"{resource}_{name}", ""), sizes.BARE_UNITS[resource])

    seconds, busy = number("run_seconds") or number("wall_seconds"), number("user_seconds")
    cpus = number("cpus_used")
    if busy is not None and seconds and seconds >= SHORTEST_MEASURED:
        cpus = (busy + (number("system_seconds") or 0)) / seconds
    asked = size("request", "memory"), size("request", "disk"), number("cpus_request") or 0
    return Use(size("used", "memory") or None, size("used", "disk") or None, cpus, seconds, asked)


def spread(figures: Sequence[float | None]) -> Spread | None:
    from statistics import median  # slow to import, and few answers need it

    known = [figure for figure in figures if figure is not None]
    return Spread(max(known), median(known)) if known else None
