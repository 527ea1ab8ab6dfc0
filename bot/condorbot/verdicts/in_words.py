"""Answer the asker's words: a message that they suppose, a number, a name or a how-to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from condorbot.asking.wishes import asks_how
from condorbot.catalog.entries import CodeEntry, Term
from condorbot.catalog.numbers import HIGHEST_EXIT_CODE
from condorbot.diagnosis.findings import finding
from condorbot.diagnosis.ranking import Candidate
from condorbot.diagnosis.selecting import select
from condorbot.facts.typed_numbers import FIRST_OF_THE_SHADOW, TypedNumber, typed_numbers
from condorbot.model import Finding, Step
from condorbot.readers import Kind
from condorbot.verdicts import lookup
from condorbot.verdicts.inquiry import Inquiry
from condorbot.verdicts.whose_numbers import logged_codes

A_BRIEF_QUESTION = 12


class Choice(NamedTuple):
    """`clear` is whether the first finding fits well enough to be given beside a paste.

    It is `sure` if it is the guide that was meant, even one for a symptom, which settles nothing.
    """

    findings: Sequence[Finding] = ()
    clear: bool = False
    sure: bool = False


def answers_in_words(inquiry: Inquiry, lead: Candidate | None) -> list[Finding]:
    """Best first. `lead` is what the logs show, which is vague or from an earlier turn."""
    question, catalog = inquiry.question, inquiry.catalog
    if supposed := _supposed(inquiry):
        guides = how_to(inquiry)[:1]
        return [*guides, supposed] if _is_sure(guides) else [supposed, *guides]
    if not inquiry.typed and inquiry.tries and (not lead or lead.is_vague):
        inquiry.typed = typed_numbers(question.printed, catalog, in_context=True, printed=True)
    if inquiry.typed:
        meaning = lookup.numbers_finding(inquiry.typed, question, catalog)
        if meaning.cause == "unknown-number" and (guide := _guide_naming_the_number(inquiry)):
            return [guide]
        if story := _guide_to_the_story(inquiry):
            return [story, meaning]
        guides = how_to(inquiry) if not lookup.asks_for_meaning(question) else []
        return [*guides[:1], meaning] if _is_sure(guides) else [meaning, *guides[:1]]
    if lead and lead.is_vague and _was_pasted(lead, inquiry):
        return []
    things = lookup.named_things(question, catalog, in_context=inquiry.in_context)
    if things and lookup.asks_only_of(things, question, catalog) and not catalog.site:
        return [_named(things, inquiry)]
    choice = _guidance(inquiry)
    guides = list(choice.findings)
    if lead and lead.observation.record.part.turn != question.turn:
        about_its_job = lead.history.job in question.jobs and not asks_how(question.text)
        guides = guides if choice.clear and not about_its_job else []
    brief = len(question.text.split()) <= A_BRIEF_QUESTION and not asks_how(question.text)
    # A tool's name says where something was seen more often than what is asked about.
    no_tool = any(not thing.name.startswith("condor_") for thing in things)
    sure = _is_sure(guides) or (choice.sure and not lookup.asks_for_meaning(question))
    defines = no_tool and (brief or lookup.asks_for_meaning(question)) and not sure
    if things and (not guides or defines or lookup.asks_only_of(things, question, catalog)):
        return [_named(things, inquiry), *guides[:1]]
    return guides


def _was_pasted(lead: Candidate, inquiry: Inquiry) -> bool:
    """A known message on a line of its own was, though it may read like prose."""
    record, fact = lead.observation.record, lead.holding.fact
    if record.kind != Kind.PROSE or record.part.turn != inquiry.question.turn:
        return record.kind == Kind.OUTPUT
    words = inquiry.question.text
    return fact.is_telling and bool(words) and fact.line.text not in words and not asks_how(words)


def how_to(inquiry: Inquiry) -> list[Finding]:
    """The guides for a question of how to do something, if one clearly fits."""
    if not inquiry.question.text or not asks_how(inquiry.question.text):
        return []
    choice = _guidance(inquiry, beside_a_paste=True)
    tells_how = choice.clear and choice.findings[0].category == "lookup"
    return list(choice.findings) if tells_how else []


def added_to(findings: list[Finding], inquiry: Inquiry) -> list[Finding]:
    """A diagnosis, with what the site's pages say of it and the guide to what was also asked."""
    first, *rest = findings
    if inquiry.catalog.site and first.confident and first.category != "success":
        from condorbot.verdicts.guidance import site_passage_on

        if page := site_passage_on(first, inquiry):
            steps = (*first.steps, Step(page.summary), *map(Step, page.explanation), *page.steps)
            first = replace(first, steps=steps, links=page.links + first.links)
    guides = how_to(inquiry) if "what-to-do" not in inquiry.question.intents else []
    return [first, *rest, *(guides[:1] if _is_sure(guides) else ())]


def _guidance(inquiry: Inquiry, *, beside_a_paste: bool = False) -> Choice:
    # Imported here, so that a paste or a number is answered without loading the search.
    from condorbot.verdicts.guidance import guidance_for

    question = inquiry.question
    if not question.text or not (inquiry.in_context or inquiry.addressed):
        return Choice()
    if question.printed and not inquiry.tries:
        return Choice()
    choice = Choice(*guidance_for(inquiry))
    # Beside lines that were not understood, a guess from the words alone would pass them over.
    return choice if choice.clear or not (beside_a_paste or question.has_output) else Choice()


def _guide_naming_the_number(inquiry: Inquiry) -> Finding | None:
    """A number that is no code may be a port."""
    number = inquiry.typed[0]
    guides = _guidance(inquiry).findings if number.value > HIGHEST_EXIT_CODE else ()
    return next((guide for guide in guides if f" {number.written} " in guide.summary), None)


def _guide_to_the_story(inquiry: Inquiry) -> Finding | None:
    """A program's own small exit code says so little that the words around it are the question."""
    question = inquiry.question
    if question.printed or (lookup.asks_for_meaning(question) and not asks_how(question.text)):
        return None
    if not all(map(_says_little, inquiry.typed)):
        return None
    choice = _guidance(inquiry)
    fits = choice.clear and (choice.sure or asks_how(question.text))
    return choice.findings[0] if fits else None


def _says_little(number: TypedNumber) -> bool:
    own = number.kinds[0] == "job-exit" and 0 <= number.value < FIRST_OF_THE_SHADOW
    return own or number.value in (0, 1)


def _is_sure(guides: Sequence[Finding]) -> bool:
    return bool(guides) and guides[0].confident


def _named(things: Sequence[CodeEntry | Term], inquiry: Inquiry) -> Finding:
    inquiry.sightings |= {thing: [] for thing in things if isinstance(thing, CodeEntry)}
    return lookup.names_finding(things, inquiry.question, inquiry.catalog)


def _supposed(inquiry: Inquiry) -> Finding | None:
    """A message that the asker only wonders about is explained, and is no fault of theirs."""
    supposed = inquiry.supposed
    groups = select(supposed, (), inquiry.asking, inquiry.catalog).groups if supposed else ()
    if not groups or groups[0].first.is_vague:
        return None
    inquiry.sightings |= logged_codes(supposed, inquiry.catalog)
    found = finding(groups[0], inquiry.catalog, inquiry.asking)
    summary = inquiry.catalog.phrase("it-would-mean").text
    # The words may have been misread, and the message be the asker's own after all.
    found = replace(found, category="lookup", confidence="possible", evidence=())
    return replace(found, summary=f"{summary} {found.summary}")
