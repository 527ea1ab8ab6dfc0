"""Rows of condor_status, condor_userprio and condor_q -better-analyze:summary."""

from __future__ import annotations

from condorbot.paste import Line
from condorbot.readers.records import DAY, Attribute, Kind, Record, job_id
from condorbot.regex import regex

_SLOT = regex(
    r"(?P<Name>\S+) \S+ \S+ (?P<State>Owner|Unclaimed|Matched|Claimed|Preempting|Drained|Backfill)"
    r" (?P<Activity>[A-Z][a-z]+) -?[\d.]+ (?P<SlotMemory>\d+) (?P<age>\d+\+[\d:]{8}|\[\S+\])$",
    needs=("+", "["),
)
_PRIORITY = regex(
    r"(?P<Submitter>\S+@\S+) (?P<EffectivePriority>\d+\.\d\d)(?: \d+\.\d\d(?= \d+\.\d\d \d+ ))?"
    r" (?P<PriorityFactor>\d+\.\d\d|\d\.\d+e\+\d+) (?P<ResourcesUsed>\d+) \d+\.\d\d\b",
    needs=("@",),
)
_MATCHES = regex(
    r"(?P<cluster>\d+)\.(?P<proc>\d+) \d+/(?P<IdleAlike>\d+) (?P<SlotsMatching>\d+)"
    r" (?P<SlotsRefusing>\d+) \d+(?:/\d+)? \d+ (?P<SlotsAvailable>\d+)(?: (?P<Owner>\S+))?$"
)
_FURNITURE = regex(
    r"Analyzing matches for \d+ slots|Autocluster Matches Machine|JobId Members/Idle"
    r"|Last Priority Update:|Effective (?:Real )?Priority Wghted|User Name Priority"
    r"|Number of users:",
    needs=("Analyzing", "Autocluster", "JobId", "Priority", "Number of"),
)
_AGE = regex(r"(\d{1,9})\+(\d\d):(\d\d):(\d\d)")
_LOGS = {_SLOT: "condor_status", _PRIORITY: "condor_userprio", _MATCHES: "condor_q -analyze"}


def read_pool_row(line: Line) -> Record | None:
    for pattern, log in _LOGS.items():
        if row := pattern.match(line.text):
            return _record(line, row.groupdict(""), log)
    return Record(Kind.QUEUE, [line]) if _FURNITURE.match(line.text) else None


def is_usual_slot(text: str) -> bool:
    return " Claimed Busy " in text or " Unclaimed Idle " in text


def _record(line: Line, values: dict[str, str], log: str) -> Record:
    job = job_id(values.pop("cluster", ""), values.pop("proc", ""))
    if "SlotsMatching" in values:
        values["SlotsWilling"] = str(int(values["SlotsMatching"]) - int(values["SlotsRefusing"]))
    if "age" in values:
        values["SlotState"] = f"{values.pop('State')}/{values.pop('Activity')}"
        values["SecondsInActivity"] = str(_seconds(values.pop("age")))
    attributes = [Attribute(name, value, line) for name, value in values.items()]
    return Record(Kind.QUEUE, [line], log, job=job, attributes=attributes, row=bool(job))


def _seconds(age: str) -> int:
    """Of `days+hh:mm:ss`; 0 where the clocks disagree and condor_status prints `[Unknown]`."""
    if not (parts := _AGE.fullmatch(age)):
        return 0
    days, hours, minutes, seconds = map(int, parts.groups())
    return days * DAY + hours * 3600 + minutes * 60 + seconds
