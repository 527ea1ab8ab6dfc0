"""What makes an excerpt misleading, and how to fetch what it lacks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from condorbot.asking.question import Question
from condorbot.catalog import Catalog
from condorbot.diagnosis.findings import job_fields
from condorbot.diagnosis.histories import History, Run
from condorbot.facts.observation import Observation
from condorbot.facts.survey import Survey
from condorbot.model import Finding, Note
from condorbot.readers import Kind
from condorbot.verdicts.inquiry import Inquiry

MOST_JOBS_CHECKED = 20
MOST_LINES = 50
MOST_NOTES_SHOWN = 3
# Events whose point is in the lines below the header.
_EVENTS_WITH_BODY = {5: "result", 7: "error", 9: "reason", 12: "reason", 21: "error", 24: "reason"}


def note(catalog: Catalog, kind: str, lines: Sequence[int] = (), /, **fields: str) -> Note:
    step = catalog.phrase(kind, fields)
    return Note(kind, step.text, step.command, tuple(lines[:MOST_LINES]))


def notes_on(
    inquiry: Inquiry, findings: Sequence[Finding]
) -> tuple[tuple[Note, ...], tuple[Note, ...]]:
    """Those that bear on the answer, and all."""
    catalog, first = inquiry.catalog, findings[0] if findings else None
    shown = list(_paste_notes(inquiry))
    everything = list(shown)
    if first and first.cause == "only-other-jobs":
        shown = [each for each in shown if each.kind != "job-absent"]
    for position, history in enumerate(inquiry.selection.histories[:MOST_JOBS_CHECKED]):
        for each in history_notes(history, catalog) if history.job else ():
            everything.append(each)
            settled = first and first.confident and each.kind != "contradiction"
            told = first and (
                first.cause == each.kind or first.jobs[:1] not in ((), (history.job,))
            )
            if position == 0 and not settled and not told and not inquiry.said:
                shown.append(each)
    everything += _other_jobs(inquiry, first)
    return tuple(shown[:MOST_NOTES_SHOWN]), tuple(everything)


def _other_jobs(inquiry: Inquiry, first: Finding | None) -> Iterator[Note]:
    """One job was asked about, among those of other submissions."""
    asked = set(inquiry.question.jobs or inquiry.question.earlier_jobs)
    clusters = {job.partition(".")[0] for job in asked}
    others = (job.partition(".")[0] not in clusters for job in inquiry.survey.jobs)
    if first and len(clusters) == 1 and asked.intersection(first.jobs[:1]) and any(others):
        yield note(inquiry.catalog, "other-jobs", job=first.jobs[0])


def _paste_notes(inquiry: Inquiry) -> Iterator[Note]:
    """Notes that bear on any answer."""
    survey, question, catalog = inquiry.survey, inquiry.question, inquiry.catalog
    for part, paste, offset in inquiry.bundle.sheets:
        if part.turn != question.turn or part.role == "bot":
            continue
        for kind, lines in paste.secrets.items():
            name = {"claim id": "secret-claim-id", "flood": "secret-flood"}.get(kind, "secret")
            whole = [offset + line for line in lines]
            yield note(catalog, name, whole, kind=kind, line=str(lines[0]), file=part.name)
        if part.form == "picture":
            yield note(catalog, "from-a-picture", file=part.name)
    if has_only_other_jobs(survey, question):
        yield note(catalog, "job-absent", **job_fields(question.jobs[0]))
    for job in question.jobs[:1]:
        if strays := _stray_hits(survey, job):
            yield note(
                catalog, "stray-grep-hits", strays, count=str(len(strays)), **job_fields(job)
            )


def has_only_other_jobs(survey: Survey, question: Question) -> bool:
    return bool(question.jobs and survey.jobs) and survey.jobs.keys().isdisjoint(question.jobs)


def _stray_hits(survey: Survey, job: str) -> list[int]:
    """Lines that grep found only because another number holds the job's digits."""
    cluster = job.partition(".")[0]
    logged = [seen.record for seen in survey.observations if seen.record.job]
    hits = sum(cluster in f"{record.job} {record.first_line.text}" for record in logged)
    if 2 * hits < len(logged):
        return []  # A whole log, and not what grep found in one.
    return [
        line.number
        for seen in survey.observations
        if not seen.record.job.startswith(f"{cluster}.")
        and seen.record.kind in (Kind.EVENT, Kind.DAEMON)
        for line in seen.record.lines
        if len(cluster) >= 3
        and cluster in f"{line.text} {seen.record.job}"
        and job not in line.text
    ]


def history_notes(history: History, catalog: Catalog) -> Iterator[Note]:
    fields = job_fields(history.job)
    last = history.runs[-1]
    for seen in last.observations:
        record = seen.record
        if record.event in _EVENTS_WITH_BODY and len(record.lines) == 1:
            lacking = _EVENTS_WITH_BODY[record.event or 0]
            lines = [record.lines[0].number]
            yield note(
                catalog,
                "event-cut-short",
                lines,
                event=f"{record.event:03}",
                lacking=lacking,
                **fields,
            )
            break
    ended = any(fact.phase == "end" for seen in last.observations for fact in seen.facts)
    if "started" in last.names and not ended:
        yield note(
            catalog, "no-outcome", [last.observations[-1].record.first_line.number], **fields
        )
    for run in history.runs[-MOST_JOBS_CHECKED:]:
        yield from _contradictions(run, fields, catalog)


def _contradictions(run: Run, fields: dict[str, str], catalog: Catalog) -> Iterator[Note]:
    for name, what in (("job_exit", "job-exit"), ("shadow_exit", "shadow-exit"), ("hold", "hold")):
        witnesses: dict[str, Observation] = {}
        for seen in run.observations:
            if name in seen.fields and seen.record.job:
                witnesses.setdefault(seen.fields[name], seen)
        if len(witnesses) > 1 and len({seen.record.log for seen in witnesses.values()}) > 1:
            lines = [
                next(f.line.number for f in seen.facts if name in f.fields)
                for seen in witnesses.values()
            ]
            values = " and ".join(list(witnesses)[:3])
            yield note(
                catalog,
                "contradiction",
                lines,
                what=catalog.kinds[what].label,
                values=values,
                **fields,
            )
