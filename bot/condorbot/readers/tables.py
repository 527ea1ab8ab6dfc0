"""Tables of jobs' attributes: what `-af` prints, and what people make of it as CSV or Markdown."""

from __future__ import annotations

import csv
import re
from functools import lru_cache

from condorbot.paste import Line
from condorbot.readers.records import Attribute, Kind, Record, job_id
from condorbot.regex import regex

LONGEST_HEADING = 300
_AUTOFORMAT = regex(
    r"condor_(?:q|history|status)\b.* -(?:af|autoformat)(?::(\S+))? ((?:[A-Za-z]\w* ?)+)",
    needs=(" -a",),
)
_COLUMN = (
    r"[A-Z][a-z]*[A-Z][a-z]\w*|Owner|Cmd|Iwd|Err|Out|Args|Name|Machine|State|Activity|Cpus|Memory"
)
_HEADING = regex(rf"(?=.*[a-z][A-Z])(?:ID |(?:{_COLUMN}) )(?:(?:{_COLUMN})(?: |$))+$")
# How people head the columns. A table of theirs counts only if it has one that tells of a fault.
_TELLING = ("ExitCode", "ExitSignal", "HoldReason", "HoldReasonCode", "HoldReasonSubCode")
_OTHER_NAMES = {
    **{name.lower(): name for name in (*_TELLING, "JobStatus", "ClusterId", "ProcId")},
    **dict.fromkeys(("id", "job", "jobid"), "ID"),
    **dict.fromkeys(("returnvalue", "returncode", "exit"), "ExitCode"),
    "holdcode": "HoldReasonCode",
    "subcode": "HoldReasonSubCode",
    "cluster": "ClusterId",
    "proc": "ProcId",
}
_MAY_TELL = regex(r"(?i)exit|hold|return")
_TWO_WORDS = regex(r"(?i)\b(exit|hold|return|job) (?=(?:code|reason|value|id|signal)\b)| \(\w+\)")
_SEPARATOR = regex("[|;,]")
_NAME = regex(r"[A-Za-z][\w ]{0,30}")
RULE = regex(r"[|+][-=:+| ]+$|[-=]{3,}[-=:+| ]*$")
_UNPADDED_ID = regex(r"[1-9][0-9]*+\.(?:0|[1-9][0-9]*+)")
_SCALAR = regex(r"-?[\d.]+|undefined|true|false")
_NUMERIC = regex(r"(?i)code$|status$|id$|usage$|^request|^num|signal$|^count$")


def autoformat_columns(text: str) -> tuple[str, ...]:
    """The attributes that a `-af` command, or the heading of its output, names."""
    if command := _AUTOFORMAT.search(text):
        counted = ("Count",) * ("uniq -c" in text)
        return counted + ("ID",) * ("j" in (command[1] or "")) + tuple(command[2].split())
    return tuple(text.split()) if _HEADING.match(text) else ()


def own_columns(line: Line) -> tuple[str, ...]:
    """The attributes that somebody's own heading stands for."""
    text = line.text
    if len(text) > LONGEST_HEADING or not _MAY_TELL.search(text):
        return ()
    text = _TWO_WORDS.sub(r"\1", text).replace('"', "").strip("|,; ")
    cells = [cell.strip() for cell in _SEPARATOR.split(text)]
    if len(cells) == 1:
        cells = text.split()
        if not line.padded and sum(map(str.islower, cells)) > 2:
            return ()
    names = tuple(_OTHER_NAMES.get(re.sub("[ _]", "", cell.lower()), cell) for cell in cells)
    fits = len(names) > 1 and all(map(_NAME.fullmatch, names))
    return names if fits and not set(names).isdisjoint(_TELLING) else ()


def read_autoformat_row(
    line: Line, columns: tuple[str, ...], job: str, *, labels: bool
) -> Record | None:
    """With `labels`, a value is quoted by its name, and not as the whole row."""
    values = cells_of(line.text, columns)
    if len(values) != len(columns):
        return None
    for at in _layout(columns)[0]:
        if not (values[at].isdecimal() or _SCALAR.fullmatch(values[at])):
            return None
    job = row_job(values, columns) or ("" if "ID" in columns else job)
    attributes = [
        Attribute(
            name, value, line.saying(f"{name} = {value}") if labels and " " not in value else line
        )
        for name, value in zip(columns, values, strict=True)
    ]
    return Record(Kind.AD, [], "ClassAd", job=job, attributes=attributes, row=True)


def cells_of(row: str, columns: tuple[str, ...]) -> list[str]:
    """Where only spaces set values apart, a reason takes what the other columns leave."""
    if (mark := _SEPARATOR.search(row)) and row.count(" ", 0, mark.start()) <= (mark[0] == "|"):
        cells = next(csv.reader([row.strip("|")], delimiter=mark[0], skipinitialspace=True))
        if len(cells) >= len(columns) and not any(cells[len(columns) :]):
            return [cell.strip() or "undefined" for cell in cells[: len(columns)]]
    values = row.split()
    if "," in row:
        values = [value.removesuffix(",") for value in values]
    spare = len(values) - len(columns)
    # pandas numbers its rows. Beside a column of text, the spare value may be a word of that.
    if spare == 1 and values[0].isdecimal() and len(_layout(columns)[0]) == len(columns):
        return values[1:]
    if spare > 0:
        for at in [place for place in _layout(columns)[1] if values[place] != "undefined"][:1]:
            values[at : at + spare + 1] = [" ".join(values[at : at + spare + 1])]
    return values


def row_job(values: list[str], columns: tuple[str, ...]) -> str:
    if "ID" in columns:
        if _UNPADDED_ID.fullmatch(written := values[columns.index("ID")]):
            return written
        cluster, _, proc = written.partition(".")
        return job_id(cluster, proc)
    places = _layout(columns)[2]
    if "clusterid" not in places:
        return ""
    proc = values[places["procid"]] if "procid" in places else "0"
    return job_id(values[places["clusterid"]], proc)


@lru_cache(maxsize=16)
def _layout(columns: tuple[str, ...]) -> tuple[list[int], list[int], dict[str, int]]:
    """The places of numbers, of reasons, and of each column by its name in lower case."""
    return (
        [at for at, name in enumerate(columns) if _NUMERIC.search(name)],
        [at for at, name in enumerate(columns) if name.lower().endswith("reason")],
        {name.lower(): at for at, name in enumerate(columns)},
    )
