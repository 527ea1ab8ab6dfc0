"""Decide whether the logs or the asker's words give the answer, and put it into findings."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from condorbot.catalog.entries import RANKS, CodeEntry
from condorbot.diagnosis import lookup
from condorbot.diagnosis.findings import filled_steps, finding, job_fields
from condorbot.diagnosis.inquiry import Inquiry
from condorbot.diagnosis.notes import has_only_other_jobs
from condorbot.diagnosis.question import is_terse
from condorbot.diagnosis.ranking import Candidate
from condorbot.diagnosis.remarks import remarked
from condorbot.diagnosis.selecting import Selection, select
from condorbot.diagnosis.whose_numbers import in_logs, is_no_jobs_code, whose_numbers
from condorbot.facts.typed_numbers import typed_numbers
from condorbot.model import Finding
from condorbot.readers import Kind

MOST_FINDINGS = 20
MOST_JOBS_NAMED = 3


class Verdict(NamedTuple):
    """`lead` is what the first finding rests on, if that is a log."""

    findings: list[Finding]
    lead: Candidate | None = None


def verdict_on(inquiry: Inquiry) -> Verdict:
    survey, question, lead = inquiry.survey, inquiry.question, inquiry.selection.lead
    if lead and not inquiry.in_context and _is_vague(lead):
        lead = None
    if len(survey.jobs) > 1 and has_only_other_jobs(survey, question):
        return Verdict([_job_absent(inquiry)])
    if (not lead or _gives_way_to_words(lead, inquiry)) and (worded := _from_words(inquiry, lead)):
        return Verdict([worded])
    if lead:
        findings = _from_logs(inquiry.selection, inquiry)
        inquiry.typed = [
            n for n in inquiry.typed if not is_no_jobs_code(n, lead, inquiry.sightings)
        ]
        return Verdict(findings, lead)
    if inquiry.in_context and (survey.native or inquiry.has_settings or question.names_condor):
        return Verdict([_nothing_to_go_on(inquiry)])
    return Verdict([])


def _is_vague(lead: Candidate) -> bool:
    return RANKS[lead.cause.rank] <= RANKS["guess"]


def _gives_way_to_words(lead: Candidate, inquiry: Inquiry) -> bool:
    """A mere sign of trouble that the asker typed does, and so does an earlier turn's log."""
    record = lead.observation.record
    if record.part.turn != inquiry.question.turn:
        return not any(in_logs(number, inquiry.sightings) for number in inquiry.typed)
    unstamped = not inquiry.survey.native and record.kind is Kind.OUTPUT
    typed = record.kind is Kind.PROSE or (unstamped and is_terse(record.first_line.text))
    return _is_vague(lead) and (typed or unstamped)


def _from_logs(selection: Selection, inquiry: Inquiry) -> list[Finding]:
    catalog = inquiry.catalog
    first, *rest = (
        finding(group, catalog, inquiry.asking) for group in selection.groups[:MOST_FINDINGS]
    )
    lead = selection.groups[0].first
    extra = list(whose_numbers(first, lead, inquiry.sightings, inquiry.typed, catalog))
    if others := first.jobs[1:]:
        more = len(others) - MOST_JOBS_NAMED
        fields = {
            "jobs": ", ".join(others[:MOST_JOBS_NAMED]),
            "more": str(more) if more > 0 else "",
            "count": str(first.count),
        }
        extra.append(catalog.phrase("same-for-jobs", fields).text)
    elif lead.history.is_row and len(selection.bests) > 1:
        fields = {"count": str(first.count), "rows": str(len(selection.histories))}
        extra.append(catalog.phrase("same-for-rows", fields).text)
    first = replace(first, explanation=(*first.explanation, *extra))
    return [remarked(first, lead, selection.bests, inquiry.question, catalog), *rest]


def _from_words(inquiry: Inquiry, lead: Candidate | None) -> Finding | None:
    question, catalog = inquiry.question, inquiry.catalog
    if supposed := _supposed(inquiry):
        return supposed
    if not inquiry.typed and inquiry.tries and not (lead and not _is_vague(lead)):
        inquiry.typed = typed_numbers(question.printed, catalog, in_context=True, printed=True)
    if inquiry.typed:
        return lookup.numbers_finding(inquiry.typed, question, catalog)
    if lead and lead.observation.record.kind is Kind.OUTPUT and _is_vague(lead):
        return None
    things = lookup.named_things(question, catalog, in_context=inquiry.in_context)
    terse = inquiry.tries and is_terse(question.text) and not question.printed
    topic = (
        lookup.symptom(question, catalog) if (inquiry.in_context or terse) and not lead else None
    )
    if things and (not topic or (lookup.asks_for_meaning(question) and not topic.explains_how)):
        inquiry.sightings |= {thing: [] for thing in things if isinstance(thing, CodeEntry)}
        return lookup.names_finding(things, question, catalog)
    return lookup.symptom_finding(topic, question) if topic else None


def _supposed(inquiry: Inquiry) -> Finding | None:
    """A message that the asker only wonders about is explained, and is no fault of theirs."""
    groups = select(inquiry.survey.supposed, (), inquiry.asking, inquiry.catalog).groups
    if not groups or _is_vague(groups[0].first) or not inquiry.tries:
        return None
    found = finding(groups[0], inquiry.catalog, inquiry.asking)
    summary = inquiry.catalog.phrase("it-would-mean").text
    return replace(found, category="lookup", summary=f"{summary} {found.summary}", evidence=())


def _job_absent(inquiry: Inquiry) -> Finding:
    """With one other job in the paste the id may be a slip, but among many it would be a guess."""
    catalog, job = inquiry.catalog, inquiry.question.jobs[0]
    steps = filled_steps([catalog.phrases["fetch-job"]], job_fields(job))
    summary = catalog.phrase("only-other-jobs", job_fields(job)).text
    return Finding("only-other-jobs", "undetermined", "possible", summary, steps=steps, jobs=(job,))


def _nothing_to_go_on(inquiry: Inquiry) -> Finding:
    survey, phrases = inquiry.survey, inquiry.catalog.phrases
    name = "nothing-wrong-shown" if survey.logs else "not-understood"
    job = next(iter(inquiry.question.jobs or survey.jobs), "")
    steps = filled_steps([phrases["fetch-job" if job else "fetch-anything"]], job_fields(job))
    return Finding(name, "undetermined", "possible", phrases[name].text, steps=steps)
