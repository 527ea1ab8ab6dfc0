"""Answer the asker's words: a message that they suppose, a number, a name or a symptom."""

from __future__ import annotations

from dataclasses import replace

from condorbot.catalog.entries import CodeEntry
from condorbot.diagnosis import lookup
from condorbot.diagnosis.findings import finding
from condorbot.diagnosis.inquiry import Inquiry
from condorbot.diagnosis.question import is_terse
from condorbot.diagnosis.ranking import Candidate
from condorbot.diagnosis.selecting import select
from condorbot.facts.typed_numbers import typed_numbers
from condorbot.model import Finding
from condorbot.readers import Kind


def answers_in_words(inquiry: Inquiry, lead: Candidate | None) -> list[Finding]:
    """Best first. `lead` is what the logs show, which is vague or from an earlier turn."""
    question, catalog = inquiry.question, inquiry.catalog
    if supposed := _supposed(inquiry):
        return [supposed]
    if not inquiry.typed and inquiry.tries and (not lead or lead.is_vague):
        inquiry.typed = typed_numbers(question.printed, catalog, in_context=True, printed=True)
    if inquiry.typed:
        return [lookup.numbers_finding(inquiry.typed, question, catalog)]
    if lead and lead.observation.record.kind is Kind.OUTPUT and lead.is_vague:
        return []
    things = lookup.named_things(question, catalog, in_context=inquiry.in_context)
    terse = inquiry.tries and is_terse(question.text) and not question.printed
    may_ask = (inquiry.in_context or terse) and not lead
    topic = lookup.symptom(question, catalog) if may_ask else None
    if things and (not topic or (lookup.asks_for_meaning(question) and not topic.explains_how)):
        inquiry.sightings |= {thing: [] for thing in things if isinstance(thing, CodeEntry)}
        return [lookup.names_finding(things, question, catalog)]
    return [lookup.symptom_finding(topic, question)] if topic else []


def _supposed(inquiry: Inquiry) -> Finding | None:
    """A message that the asker only wonders about is explained, and is no fault of theirs."""
    supposed = [s for s in inquiry.survey.supposed if s.record.part.turn == inquiry.question.turn]
    groups = select(supposed, (), inquiry.asking, inquiry.catalog).groups if supposed else ()
    if not groups or groups[0].first.is_vague or not inquiry.tries:
        return None
    found = finding(groups[0], inquiry.catalog, inquiry.asking)
    summary = inquiry.catalog.phrase("it-would-mean").text
    return replace(found, category="lookup", summary=f"{summary} {found.summary}", evidence=())
