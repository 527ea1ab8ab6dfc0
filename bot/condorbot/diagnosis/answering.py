"""From a paste to its Answer."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from condorbot.catalog import Catalog, load_knowledge
from condorbot.catalog.entries import RANKS, CodeEntry
from condorbot.diagnosis import checking, lookup
from condorbot.diagnosis.asked_numbers import AskedNumber, asked_numbers
from condorbot.diagnosis.configuration import observe_configuration
from condorbot.diagnosis.evidence import log_label
from condorbot.diagnosis.findings import filled_steps, finding, job_fields
from condorbot.diagnosis.histories import in_time_order
from condorbot.diagnosis.numbers_read import (
    Sightings,
    as_codes,
    is_no_jobs_code,
    logged_codes,
    whose_numbers,
)
from condorbot.diagnosis.observing import Survey, observe
from condorbot.diagnosis.question import Question, is_terse, read_question
from condorbot.diagnosis.ranking import Candidate
from condorbot.diagnosis.remarks import remarked
from condorbot.diagnosis.selecting import Selection, select
from condorbot.model import Answer, Check, Finding, Moment, Note
from condorbot.paste import Paste, repair
from condorbot.readers import Kind, read

MOST_FINDINGS = 20
MOST_MOMENTS = 60
MOST_NOTES_SHOWN = 3


def answer(text: str, knowledge: Catalog | None = None) -> Answer:
    """Diagnose a paste or a question. Raises InputError if it is empty, binary or over 25 MB."""
    catalog = knowledge or load_knowledge()
    paste = repair(text)
    survey = observe(read(paste.lines), catalog)
    if survey.config:
        survey.observations += [
            seen for seen in observe_configuration(survey.config, catalog) if seen.facts
        ]
    question = read_question(survey, catalog)
    is_config = any(seen.record.kind in (Kind.CONFIG, Kind.SUBMIT) for seen in survey.observations)
    in_context = survey.native or question.about_condor or (is_config and not question.foreign)
    observations = survey.observations if in_context else []
    selection = select(observations, question, catalog)
    asked = asked_numbers(question, catalog, in_context=in_context)
    sightings = logged_codes(observations, catalog)
    lead = selection.ranked[0][0] if selection.ranked else None
    findings = _from_logs(selection, question, sightings, asked, catalog)
    if not _logs_decide(lead, survey):
        worded = _from_words(
            question, asked, sightings, catalog, in_context=in_context, vague=not findings
        )
        if worded:
            findings, lead = [worded], None
    if lead:
        asked = [number for number in asked if not is_no_jobs_code(number, lead, sightings)]
    if len(survey.jobs) > 1 and checking.has_only_other_jobs(survey, question):
        findings, lead = [_job_absent(question.jobs[0], catalog)], None
    if not findings and in_context and (survey.native or is_config or question.names_condor):
        findings = [_nothing_to_go_on(survey, question, catalog)]
    notes, all_notes = _notes(paste, survey, question, selection, findings, catalog)
    check = Check(
        usable=in_context and (survey.native or is_config or bool(observations and lead)),
        logs=tuple(survey.logs) or (("tool or job output",) if lead else ()) if in_context else (),
        jobs=tuple(survey.jobs),
        repairs=tuple(sorted(paste.repairs)),
        unread_lines=tuple(dict.fromkeys(survey.unread)),
        notes=all_notes,
    )
    timeline = _timeline(lead, findings[0]) if lead else ()
    return Answer(
        tuple(findings), as_codes(sightings, asked, catalog), notes, check, timeline, paste.masked
    )


def _logs_decide(lead: Candidate | None, survey: Survey) -> bool:
    """A mere sign of trouble that the asker typed gives way to what they ask."""
    if lead is None:
        return False
    record = lead.observation.record
    terse = not survey.native and is_terse(record.first_line.text)
    return RANKS[lead.cause.rank] > RANKS["guess"] or not (record.kind is Kind.PROSE or terse)


def _from_logs(
    selection: Selection,
    question: Question,
    sightings: Sightings,
    asked: list[AskedNumber],
    catalog: Catalog,
) -> list[Finding]:
    findings = [finding(found, catalog, jobs) for found, jobs in selection.ranked[:MOST_FINDINGS]]
    if not findings:
        return []
    first, lead = findings[0], selection.ranked[0][0]
    extra = tuple(whose_numbers(first, lead, sightings, asked, catalog))
    if len(first.jobs) > 1:
        others = first.jobs[1:]
        fields = {
            "jobs": ", ".join(others[:3]),
            "more": str(len(others) - 3) if len(others) > 3 else "",
        }
        extra += (catalog.phrase("same-for-jobs", fields).text,)
    first = replace(first, explanation=first.explanation + extra)
    return [remarked(first, lead, selection.bests, question, catalog), *findings[1:]]


def _from_words(
    question: Question,
    asked: list[AskedNumber],
    sightings: Sightings,
    catalog: Catalog,
    *,
    in_context: bool,
    vague: bool,
) -> Finding | None:
    if asked:
        return lookup.numbers_finding(asked, question, catalog)
    things = lookup.named_things(question, catalog, in_context=in_context)
    topic = lookup.symptom(question, catalog) if in_context and vague else None
    if things and (not topic or (lookup.asks_for_meaning(question) and not topic.explains_how)):
        sightings |= {thing: [] for thing in things if isinstance(thing, CodeEntry)}
        return lookup.names_finding(things, question, catalog)
    return lookup.symptom_finding(topic, question) if topic else None


def _job_absent(job: str, catalog: Catalog) -> Finding:
    """With one other job in the paste the id may be a slip, but among many it would be a guess."""
    fields = job_fields(job)
    steps = filled_steps([catalog.phrases["fetch-job"]], fields)
    summary = catalog.phrase("only-other-jobs", fields).text
    return Finding("only-other-jobs", "undetermined", "possible", summary, steps=steps, jobs=(job,))


def _nothing_to_go_on(survey: Survey, question: Question, catalog: Catalog) -> Finding:
    name = "nothing-wrong-shown" if survey.logs else "not-understood"
    job = next(iter(question.jobs or survey.jobs), "")
    steps = filled_steps(
        [catalog.phrases["fetch-job" if job else "fetch-anything"]], job_fields(job)
    )
    return Finding(name, "undetermined", "possible", catalog.phrases[name].text, steps=steps)


def _notes(
    paste: Paste,
    survey: Survey,
    question: Question,
    selection: Selection,
    findings: list[Finding],
    catalog: Catalog,
) -> tuple[tuple[Note, ...], tuple[Note, ...]]:
    """Those that bear on the answer, and all."""
    shown = list(checking.paste_notes(paste, survey, question, catalog))
    everything = list(shown)
    if findings and findings[0].cause == "only-other-jobs":
        return tuple(note for note in shown if note.kind != "job-absent"), tuple(everything)
    for position, history in enumerate(islice(selection.histories, checking.MOST_JOBS_CHECKED)):
        for note in checking.history_notes(history, catalog) if history.job else ():
            everything.append(note)
            settled = findings and findings[0].confident and note.kind != "contradiction"
            if position == 0 and not settled and not (findings and findings[0].cause == note.kind):
                shown.append(note)
    return tuple(shown[:MOST_NOTES_SHOWN]), tuple(everything)


def _timeline(lead: Candidate, found: Finding) -> tuple[Moment, ...]:
    quoted = {evidence.line for evidence in found.evidence}
    rows = []
    for number, run in enumerate(lead.history.runs, 1):
        for seen in run.observations:
            labelled = [fact for fact in seen.facts if fact.message and fact.message.label]
            decisive = [fact for fact in seen.facts if fact.line.number in quoted]
            if seen.record.time and (facts := labelled or decisive):
                fact = facts[0]
                label = fact.message.label if fact.message and labelled else fact.line.text[:80]
                log = seen.record.log or log_label(seen)
                moment = Moment(
                    (decisive or facts)[0].line.number,
                    log,
                    seen.record.time,
                    label,
                    number,
                    bool(decisive),
                )
                rows.append((number, in_time_order(seen), moment))
    rows.sort(key=lambda row: row[:2])
    return tuple(moment for _, _, moment in rows[-MOST_MOMENTS:])
