"""The job event log in its text form."""

from __future__ import annotations

from condorbot.paste import Line
from condorbot.paste.shapes import TIME
from condorbot.readers.prose import is_personal
from condorbot.readers.records import EVENT_LOG, Kind, Record, job_id
from condorbot.regex import regex

_HEADER = regex(rf"(\d{{3}}) \((-?\d+)\.(-?\d+)\.-?\d+\) (?:({TIME}) ?)?")
_BODY = regex(
    r"Code -?\d+ Subcode|\([01]\) [A-Z]|-?\d+ - [A-Z]|Usr \d|Partitionable Resources|Reason: "
    r"|\w+(?: \(\w+\))? ?:(?: [\d.]+)+(?: \S+)?$|Job terminated (?:of its own|by )|SlotName: "
    r"|DAG Node: "
    r"|(?:Trying to|Can not) reconnect|start(?:d|er) address: |Transferring to host: "
    r"|Seconds spent in queue: |Number of processes actually|Grid(?:Resource|JobId): "
)
_ORPHAN = regex(
    r"Code -?\d+ Subcode -?\d+$|\([01]\) [A-Z]|\d+ - (?:Run|Total|\w+ of job)|Usr \d+ \d"
    r"|Partitionable Resources :"
    r"|Job (?:was (?:held|evicted|aborted)|terminated)\.$",
    needs=(
        "Subcode",
        "(0) ",
        "(1) ",
        " - ",
        "Usr ",
        "Partitionable ",
        "Job was ",
        "Job terminated",
    ),
)
_PROPERTY = regex(r"\w+ = ")


def read_event_header(line: Line) -> Record | None:
    header = line.text[3:5] == " (" and _HEADER.match(line.text)
    if not header:
        return None
    line.text = line.text[header.end() :]
    job = job_id(header[2], header[3])
    return Record(Kind.EVENT, [line], EVENT_LOG, header[4] or "", job, "", "", int(header[1]))


def read_headless_event(line: Line) -> Record | None:
    """A body line whose header was cut away."""
    return Record(Kind.EVENT, [line], EVENT_LOG) if _ORPHAN.match(line.text) else None


def continues_event(event: Record, line: Line, *, after_gap: bool) -> bool:
    """Indentation is often lost, so the body is also known by its shapes."""
    if _BODY.match(line.text):
        return event.event is not None or not line.text.startswith("Code") or len(event.lines) < 3
    if len(event.lines) == 1 and event.has_reason:
        return not after_gap or line.indented or not line.text.endswith("?")
    if after_gap or event.event is None:
        return False
    if event.event in (1, 28, 33) and _PROPERTY.match(line.text):
        return True
    if event.lines[-1].text.startswith("Code ") or (not line.indented and is_personal(line.text)):
        return False
    return line.indented or event.has_reason or event.event == 4
