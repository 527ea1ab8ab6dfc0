"""The submit and DAG files in a paste, and the facts that their checks give to the rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from condorbot.catalog import Catalog
from condorbot.facts.observation import Observation
from condorbot.facts.spelling import intended
from condorbot.paste.bundle import Sheet
from condorbot.readers import Record
from condorbot.regex import regex

if TYPE_CHECKING:
    from condorbot.facts.survey import Survey
    from condorbot.lint.pasted import PastedFile

ROWS_ABOVE = 200
MOST_ROWS, MOST_CHARACTERS = 3000, 1_000_000
_DAG_NODE = regex(
    r"\n[> \t]*+(?:(?:JOB|SUBDAG|SPLICE)[ \t]++\S++[ \t]++\S"
    r"|[Jj]ob[ \t]++\S++[ \t]++\S+\.(?:sub|submit|condor|cmd|jdl)\b)"
)


def derive_intended(observation: Observation, catalog: Catalog) -> None:
    """The command that was meant, where condor_submit says that it did not use a line."""
    for unused in filter(None, map(observation.fact, catalog.roles["names-a-submit-command"])):
        commands = catalog.names("submit-commands")
        if meant := intended(unused.fields.get("typo", ""), commands):
            observation.derive("reading", unused.line, meant=commands[meant])


def files_in(sheets: Sequence[Sheet], survey: Survey) -> Iterator[tuple[int, PastedFile]]:
    """Each with its turn. The survey gets the facts."""
    for sheet in sheets:
        records = [record for record in survey.submit_records if record.part is sheet.part]
        for file in _files_of(sheet, records):
            own = [record for record in records if record.first_line.number in file.lines]
            if own and not file.is_dag:
                survey.observations += _facts(file, own[0])
            if file.is_unmistakable and (own or file.is_dag):
                survey.logs["DAG file" if file.is_dag else "submit file"] = None
                yield sheet.part.turn, file


def _files_of(sheet: Sheet, records: list[Record]) -> list[PastedFile]:
    text = sheet.part.text
    starts = [record.first_line.number - sheet.offset for record in records[:1]]
    if node := _DAG_NODE.search(f"\n{text}"):
        starts.append(text.count("\n", 0, node.start()))
    if not starts:
        return []
    from condorbot.lint.pasted import pasted_files  # most pastes hold no such file

    skipped = max(min(starts) - ROWS_ABOVE, 0)
    rest = text.split("\n", skipped)[-1]
    rows = rest[:MOST_CHARACTERS].split("\n", MOST_ROWS)
    is_cut = len(rows) > MOST_ROWS or len(rest) > MOST_CHARACTERS
    rows = rows[:-1] if is_cut else rows
    if not any(map(str.strip, rows)):
        return []
    files = pasted_files(rows, sheet.offset + skipped, sheet.part.name)
    for file in files[-1:]:
        file.is_cut |= is_cut
    return files


def _facts(file: PastedFile, record: Record) -> list[Observation]:
    from condorbot.catalog.lint_tables import lint_checks

    seen = Observation(record)
    for problem, fields in file.problems.items():
        if fact := lint_checks()[problem.id].fact:
            seen.derive(fact, file.lines[problem.line], **fields)
    return [seen] if seen.facts else []
