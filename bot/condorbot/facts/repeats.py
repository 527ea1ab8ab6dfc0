"""Rows deep in a table that say of their job what an earlier row said of another."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from heapq import merge

from condorbot.facts.observation import Observation
from condorbot.paste import Line


class Repeats:
    """Of each row, only the job and line are kept until it is known which jobs matter."""

    def __init__(self) -> None:
        self._rows: dict[str, tuple[Observation, int, str]] = {}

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
            row = replace(earlier.record, job=job, lines=[Line(number, number, text)])
            seen = earlier.repeated_in(row)
            if job not in apart:
                seen.others = others_of[earlier] = []
            yield seen
