"""Rows deep in a table that say of their job what an earlier row said of another."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import replace
from functools import lru_cache
from heapq import merge
from operator import itemgetter

from condorbot.catalog import Catalog
from condorbot.facts import sizes
from condorbot.facts.matching import REASON_NAME
from condorbot.facts.observation import Observation
from condorbot.paste import Line

_SIZES = {name for names in sizes.FIELDS.values() for name in names}
_STEPS_PER_DOUBLING = 4


def row_key(columns: tuple[str, ...], catalog: Catalog) -> Callable[[list[str]], Hashable]:
    """What tells rows apart: their codes, states and reasons, and roughly their sizes."""
    exact, rough = [], []
    for at, name in enumerate(columns):
        patterns = catalog.setting_patterns(name)
        fields = {field for pattern in patterns for field in pattern.fields}
        if fields & _SIZES:
            rough.append(at)
        elif (
            name == "Count"
            or REASON_NAME.match(name)
            or name.lower().endswith(("code", "signal", "status"))
            or any(not pattern.fields or pattern.numbered_texts for pattern in patterns)
        ):
            exact.append(at)
    codes = itemgetter(*exact) if exact else len
    if len(rough) == 1:
        return lambda values: (codes(values), _rough(values[rough[0]]))
    return lambda values: (codes(values), *[_rough(values[at]) for at in rough])


@lru_cache(maxsize=1 << 16)
def _rough(size: str) -> int | str:
    is_amount = size.isdecimal() and len(size) < 20
    return int(_STEPS_PER_DOUBLING * math.log2(int(size) + 1)) if is_amount else size


class Repeats:
    """Of each row, only the job and line are kept until it is known which jobs matter."""

    def __init__(self) -> None:
        self._rows: dict[str, tuple[Observation, int, str]] = {}
        # For rows that are only roughly like the earlier one, what reads them in full.
        self.readers: dict[Observation, Callable[[Line], Observation]] = {}

    def add(self, earlier: Observation, job: str, line: Line) -> None:
        if job:
            self._rows[job] = earlier, line.number, line.text
        else:
            earlier.more_rows += 1

    def among(self, observations: list[Observation], named: Collection[str]) -> list[Observation]:
        """A job that is `named`, or is seen elsewhere too, has an observation of its own."""
        if not self._rows:
            return observations
        repeated = list(self._observed({*named, *(seen.record.job for seen in observations)}))
        return list(merge(observations, repeated, key=lambda seen: seen.record.first_line.number))

    def _observed(self, apart: set[str]) -> Iterator[Observation]:
        others_of: dict[Observation, list[str]] = {}
        for job, (earlier, number, text) in self._rows.items():
            if (others := others_of.get(earlier)) is not None and job not in apart:
                others.append(job)
                continue
            line, read = Line(number, number, text), self.readers.get(earlier)
            seen = (
                read(line)
                if read
                else earlier.repeated_in(replace(earlier.record, job=job, lines=[line]))
            )
            if job not in apart:
                seen.others = others_of[earlier] = []
            yield seen
