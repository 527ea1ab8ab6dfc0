"""Which errors in a program's output it survived, and so did not end its run."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from condorbot.catalog import Catalog
from condorbot.facts.observation import Observation
from condorbot.speakers.names import JOB, OTHER


def mark_survived(observations: Sequence[Observation], catalog: Catalog) -> None:
    printed = (seen for seen in observations if seen.record.speaker in (JOB, OTHER, ""))
    for _, passage in groupby(printed, lambda seen: seen.record.passage):
        _mark_passage(list(passage), catalog)


def _mark_passage(passage: list[Observation], catalog: Catalog) -> None:
    def has(seen: Observation, role: str) -> bool:
        return not seen.names.isdisjoint(catalog.roles[role])

    for seen in passage:
        warned = {f.line.number for f in seen.facts if f.names[0] in catalog.roles["warns"]}
        telling = {fact.line.number for fact in seen.facts if fact.is_telling}
        seen.survived = bool(warned) and warned >= telling
    recoveries = [index for index, seen in enumerate(passage) if has(seen, "recovers")]
    for seen in passage[: recoveries[-1] + 1] if recoveries else ():
        seen.recovered = True
    starts = [index for index, seen in enumerate(passage) if has(seen, "begins-last-words")]
    # One exception that was raised while another was handled is part of the same failure.
    while len(starts) > 1 and any(
        has(s, "chains-errors") for s in passage[starts[-2] : starts[-1]]
    ):
        starts.pop()
    if starts and not any(has(seen, "echoes-an-error") for seen in passage[starts[-1] :]):
        for seen in passage[: starts[-1]]:
            seen.survived = True
