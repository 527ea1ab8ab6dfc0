"""What condor_q and condor_history print: tables, `-af` columns and `-better-analyze`."""

from __future__ import annotations

from functools import lru_cache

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
_TRANSFERS = {"<": "TransferringInput", ">": "TransferringOutput"}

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
_UNPADDED_ID = regex(r"[1-9][0-9]*+\.(?:0|[1-9][0-9]*+)")
_SCALAR = regex(r"-?[\d.]+|undefined|true|false")
_NUMERIC = regex(r"(?i)code$|status$|id$|usage$|^request|^num|signal$|^count$")


def read_queue_row(line: Line) -> Record | None:
    text = line.text
    if ":" not in text or "/" not in text:
        return _furniture(line)
    if row := _JOB_ROW.match(text):
        record = _row(line, row[1], row[2], row[3], _STATUS_OF_LETTER[row[4]])
        if transfer := _TRANSFERS.get(row[4]):
            record.attributes.append(Attribute(transfer, "true", line))
        return record
    if row := _HOLD_ROW.match(text):
        record = _row(line, row[1], row[2], row[3], "5")
        record.attributes.append(Attribute("HoldReason", row[6], line))
        if row[4]:
            record.attributes.append(Attribute("HoldReasonCode", row[4], line))
            record.attributes.append(Attribute("HoldReasonSubCode", row[5], line))
        return record
    if row := _BATCH_ROW.match(text):
        _done, running, idle, *held, _total = (count != "_" for count in row[2].split())
        status = "5" if any(held) else "1" if idle else "2" if running else "4"
        record = _row(line, row[3], row[4], row[1], status)
        if any(held) and (running or idle):
            # The row does not say which of its jobs are the held ones.
            record.job, record.row = "", True
        return record
    return _furniture(line)


def _furniture(line: Line) -> Record | None:
    return Record(Kind.QUEUE, [line], "condor_q") if _FURNITURE.match(line.text) else None


def _row(line: Line, cluster: str, proc: str, owner: str, status: str) -> Record:
    attributes = [Attribute("Owner", owner, line), Attribute("JobStatus", status, line)]
    return Record(Kind.QUEUE, [], "condor_q", "", job_id(cluster, proc), attributes=attributes)


def analysed_job(line: Line) -> str | None:
    """The job that this line of an analysis names, "" if it names none, None for other lines."""
    if named := _ANALYSIS_JOB.match(line.text):
        return job_id(named[1] or named[3], named[2] or named[4])
    return "" if _ANALYSIS.match(line.text) else None


def continues_analysis(line: Line) -> bool:
    return bool(_ANALYSIS_BODY.match(line.text))


def autoformat_columns(text: str) -> tuple[str, ...]:
    """The attributes that a `-af` command, or the heading of its output, names."""
    if command := _AUTOFORMAT.search(text):
        counted = ("Count",) * ("uniq -c" in text)
        return counted + ("ID",) * ("j" in (command[1] or "")) + tuple(command[2].split())
    return tuple(text.split()) if _HEADING.match(text) else ()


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
    job = row_job(values, columns) or ("" if columns[0] == "ID" else job)
    attributes = [
        Attribute(
            name, value, line.saying(f"{name} = {value}") if labels and " " not in value else line
        )
        for name, value in zip(columns, values, strict=True)
    ]
    return Record(Kind.AD, [], "ClassAd", job=job, attributes=attributes, row=True)


def cells_of(row: str, columns: tuple[str, ...]) -> list[str]:
    """Values are set apart by spaces alone, so a reason takes what the other columns leave."""
    values = row.split()
    if "," in row:
        values = [value.removesuffix(",") for value in values]
    if (spare := len(values) - len(columns)) > 0:
        for at in [place for place in _layout(columns)[1] if values[place] != "undefined"][:1]:
            values[at : at + spare + 1] = [" ".join(values[at : at + spare + 1])]
    return values


def row_job(values: list[str], columns: tuple[str, ...]) -> str:
    if columns[0] == "ID":
        if _UNPADDED_ID.fullmatch(values[0]):
            return values[0]
        cluster, _, proc = values[0].partition(".")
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
