"""What condor_q and condor_history print: tables and `-better-analyze`."""

from __future__ import annotations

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
