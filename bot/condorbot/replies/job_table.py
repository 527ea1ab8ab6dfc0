"""The table of an answer about many jobs: a row for each cause."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from condorbot import job_ids
from condorbot.model import Finding

HEADING = "The jobs, by cause:"
# Characters for the ids: in one row, in all the rows of a reply, and in a row with no such limit.
IDS_IN_A_ROW, IDS_IN_A_REPLY, IDS_IN_FULL = 200, 450, 2000
_AS_ABOVE = "As above."
_COMMAND_LEFT_OUT = "Its command is too long for here; --json has it."
# What a rendering adds to a row.
_LAYOUT = 24


class Row(NamedTuple):
    """`title` has the count, the cause and the ids. `sample` is a line that the jobs printed."""

    title: str
    text: str
    sample: str = ""
    command: str = ""

    @property
    def size(self) -> int:
        return sum(map(len, self)) + _LAYOUT


def rows_of(findings: Sequence[Finding], *, whole: bool) -> list[Row]:
    tabled = [found for found in findings if found.for_all]
    width = IDS_IN_FULL if whole else min(IDS_IN_A_ROW, IDS_IN_A_REPLY // max(len(tabled), 1))
    return [_row(found, width, first=found is findings[0]) for found in tabled]


def fitted(rows: Sequence[Row], room: int) -> tuple[Row, ...]:
    """Every cause is named before any gets its words, and those before the longest commands."""
    kept = [Row(row.title, "") for row in rows]
    room -= sum(row.size for row in kept)
    fuller = [(index, _without_command(row)) for index, row in enumerate(rows)]
    fuller += sorted(enumerate(rows), key=lambda pair: len(pair[1].command))
    for index, row in fuller:
        if (more := row.size - kept[index].size) <= room:
            kept[index], room = row, room - more
    return tuple(kept)


def _without_command(row: Row) -> Row:
    if len(row.command) <= len(_COMMAND_LEFT_OUT):
        return row
    return row._replace(text=f"{row.text} ({_COMMAND_LEFT_OUT})", command="")


def _row(found: Finding, width: int, *, first: bool) -> Row:
    assert found.for_all
    ids = " ".join(islice(job_ids.spans(found.jobs), width))
    if len(ids) > width:
        ids = f"{ids[:width].rpartition(' ')[0]} ..."
    hedged = found.confidence != "certain" and found.category != "undetermined"
    summary = _AS_ABOVE if first else found.summary + f" ({found.confidence})" * hedged
    advice = found.for_all.text if found.for_all.command or not first else ""
    return Row(
        f"{found.count} job{'s' * (found.count > 1)}, {found.cause}: {ids}",
        f"{summary} {advice}".strip(),
        "" if first else found.sample,
        found.for_all.command,
    )
