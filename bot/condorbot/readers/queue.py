"""What condor_q and condor_history print: tables, `-af` columns and `-better-analyze`."""

from __future__ import annotations

import re
from dataclasses import replace
from sys import intern

from condorbot.paste import Line
from condorbot.readers.records import Attribute, Kind, Record, job_id
from condorbot.regex import regex

_WHEN = r"\d\d?/\d\d? \d\d:\d\d"
_JOB_ROW = regex(rf"(\d+)\.(\d+) (\S+) {_WHEN} (?:\d+\+[\d:]+ )?([IRHXCS<>]) ")
_HOLD_ROW = regex(rf"(\d+)\.(\d+) (\S+) {_WHEN} (?:(\d+)/(-?\d+) )?(.+)")
_BATCH_ROW = regex(rf"(\S+) .{{1,80}}? {_WHEN} ((?:[\d_]+ ){{4,5}})(\d+)\.(\d+)")
_FURNITURE = regex(
    r"-- (?:Schedd|Submitter): |ID OWNER |OWNER BATCH_NAME |(?:Total for [^:]+: )?\d+ jobs; \d+ "
    r"|Name OpSys Arch State |(?:Total|Machines) Owner Claimed ",
    needs=("-- S", "OWNER ", " jobs; ", "OpSys ", " Claimed "),
)
_STATUS_OF_LETTER = {"I": "1", "R": "2", "<": "2", ">": "2", "X": "3", "C": "4", "H": "5", "S": "7"}
_TRANSFERS = {"<": {"TransferringInput": "true"}, ">": {"TransferringOutput": "true"}}

_ANALYSIS_JOB = regex(
    r"(?:The Requirements expression for job|Job) (\d+)\.(\d{3,}) (?:is|defines|reduces)"
    r"|(\d{3,})\.(\d{3,}): "
)
_ANALYSIS = regex(
    r"The Requirements expression for |Step Matched Condition"
    r"|\[\d+\] (?:\d+|always|never|now|not now) \S|Hold reason: "
    r"|(?:No successful|Last (?:failed|successful)) match|Reason for last match failure"
    r"|WARNING: Be advised"
    r"|\d+ (?:slots? )?(?:are|is|reject|match|would)\b.{0,60}\b(?:job|jobs|users|requirements"
    r"|drained|pool|offline)\b"
    r"|Condition Machines Matched|\d+ \(.*\) ?\d+(?: \**(?:REMOVE|MODIFY TO .*)\**)?$"
    r"|\S{0,20}:? ?Run analysis summary"
)
_ANALYSIS_BODY = regex(
    r"Slots$|[- ]+$|[(!]|(?:TARGET|MY)\.|\w+ = |No (?:machines|resources) |Suggestions:"
    r"|.*(?:&&|\|\|)"
    r"|Your job defines|The following attributes|\S+ has the following attributes:"
)

_AUTOFORMAT = regex(
    r"condor_(?:q|history|status)\b.* -(?:af|autoformat)(?::(\S+))? ((?:[A-Za-z]\w* ?)+)",
    needs=(" -a",),
)
_COLUMN = (
    r"[A-Z][a-z]*[A-Z][a-z]\w*|Owner|Cmd|Iwd|Err|Out|Args|Name|Machine|State|Activity|Cpus|Memory"
)
_HEADING = regex(rf"(?=.*[a-z][A-Z])(?:ID |(?:{_COLUMN}) )(?:(?:{_COLUMN})(?: |$))+$")
_SCALAR = regex(r"-?[\d.]+|undefined|true|false")


def read_queue_row(line: Line) -> Record | None:
    text = line.text
    if ":" not in text or "/" not in text:
        return _furniture(line)
    if row := _JOB_ROW.match(text):
        state = {"JobStatus": _STATUS_OF_LETTER[row[4]]} | _TRANSFERS.get(row[4], {})
        return _row(line, row[1], row[2], Owner=intern(row[3]), **state)
    if row := _HOLD_ROW.match(text):
        codes = {"HoldReasonCode": row[4], "HoldReasonSubCode": row[5]} if row[4] else {}
        return _row(line, row[1], row[2], Owner=row[3], JobStatus="5", HoldReason=row[6], **codes)
    if row := _BATCH_ROW.match(text):
        _done, running, idle, *held, _total = (count != "_" for count in row[2].split())
        status = "5" if any(held) else "1" if idle else "2" if running else "4"
        return _row(line, row[3], row[4], Owner=row[1], JobStatus=status)
    return _furniture(line)


def _furniture(line: Line) -> Record | None:
    return Record(Kind.QUEUE, [line], "condor_q") if _FURNITURE.match(line.text) else None


def _row(line: Line, cluster: str, proc: str, **values: str) -> Record:
    attributes = [Attribute(name, value, line) for name, value in values.items()]
    return Record(Kind.QUEUE, [], "condor_q", job=job_id(cluster, proc), attributes=attributes)


def analysed_job(line: Line) -> str | None:
    """The job that this line of an analysis names, "" if it names none, None for other lines."""
    if named := _ANALYSIS_JOB.match(line.text):
        return job_id(named[1] or named[3], named[2] or named[4])
    return "" if _ANALYSIS.match(line.text) else None


def continues_analysis(line: Line) -> bool:
    return bool(_ANALYSIS_BODY.match(line.text))


def autoformat_columns(text: str) -> list[str]:
    """The attributes that a `-af` command, or the heading of its output, names."""
    if command := _AUTOFORMAT.search(text):
        return ["ID"] * ("j" in (command[1] or "")) + command[2].split()
    return text.split() if _HEADING.match(text) else []


def read_autoformat_row(line: Line, columns: list[str], job: str) -> Record | None:
    """Values are set apart by spaces alone, so a reason takes what the other columns leave."""
    words = [word.removesuffix(",") for word in line.text.split()]
    spare = len(words) - len(columns)
    values: list[str] = []
    for position, column in enumerate(columns):
        wordy = column.lower().endswith("reason") and words[:1] != ["undefined"]
        if wordy and spare > 0:
            values.append(" ".join(words[: spare + 1]))
            words, spare = words[spare + 1 :], 0
        elif words:
            values.append(words.pop(0))
        if len(values) <= position:
            return None
    numeric = re.compile(r"(?i)code$|status$|^id$|id$|usage$|^request|^num|signal$")
    pairs = list(zip(columns, values, strict=True))
    if words or any(numeric.search(name) and not _SCALAR.fullmatch(value) for name, value in pairs):
        return None
    if columns[0] == "ID":
        job = job_id(*values[0].partition(".")[::2])
    known = {name.lower(): value for name, value in pairs}
    job = job_id(known.get("clusterid", ""), known.get("procid", "0")) or job
    attributes = [
        Attribute(name, value, line if " " in value else replace(line, text=f"{name} = {value}"))
        for name, value in pairs
    ]
    return Record(Kind.AD, [], "ClassAd", job=job, attributes=attributes, row=True)
