"""Take the newest turn in the light of the earlier ones, and never say the same thing twice."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from condorbot.diagnosis import follow_ups
from condorbot.diagnosis.inquiry import Inquiry
from condorbot.diagnosis.question import intents_at
from condorbot.diagnosis.verdict import Verdict, verdict_on
from condorbot.model import Finding

TRIES_BEFORE_A_PERSON = 2
MOST_TURNS_RECALLED = 8
_ABOUT_THE_LAST_ANSWER = frozenset(
    {"no-help", "wrong", "person", "all-jobs", "in-python", "what-to-do", "release"}
)


def reply_in_turn(inquiry: Inquiry, staff: str) -> Verdict:
    """`staff` names whom the site hands questions over to, if anybody."""
    question, intents = inquiry.question, inquiry.question.intents
    now = verdict_on(inquiry)
    if not inquiry.said:
        if inquiry.addressed and "person" in intents and not now.lead:
            return _hand_over(inquiry, _subject(inquiry), staff)
        return now if now.is_an_answer else _subject(inquiry) or now
    news = now.lead is not None and now.lead.observation.record.part.turn == question.turn
    if news and not was_said(now.findings[0], inquiry) and "person" not in intents:
        return _less_what_was_said(now, inquiry)
    if _is_thanks(inquiry):
        return Verdict([], outcome="thanked")
    subject = _subject(inquiry)
    if intents & {"person", "wrong"} or _failed_tries(inquiry) >= TRIES_BEFORE_A_PERSON:
        return _hand_over(inquiry, now if news else subject, staff)
    for verdict in _replies(inquiry, now, subject, repeated=news):
        if verdict.findings and not was_said(verdict.findings[0], inquiry):
            return _less_what_was_said(verdict, inquiry)
    if inquiry.addressed and (question.asks or news):
        return _hand_over(inquiry, subject, staff)
    return Verdict([], outcome="waiting")


def _replies(
    inquiry: Inquiry, now: Verdict, subject: Verdict | None, *, repeated: bool
) -> Iterator[Verdict]:
    """What could be said, the most fitting first."""
    intents, catalog = inquiry.question.intents, inquiry.catalog
    unhelped = ("no-help" in intents and not inquiry.question.asks) or repeated
    if subject and "moved-on" not in intents:
        asked = follow_ups.asked_of(subject, intents, catalog)
        yield from (Verdict([found]) for found in asked)
    if now.is_an_answer and not unhelped:
        yield from (now._replace(findings=now.findings[n:]) for n in range(1 if now.lead else 3))
    if subject and (unhelped or "no-help" in intents):
        lead_in = catalog.phrase("next-likeliest").text
        for other in subject.findings[1:]:
            same_job = not other.jobs or other.jobs[:1] == subject.findings[0].jobs[:1]
            if same_job and not was_said(other, inquiry):
                yield Verdict([replace(other, summary=f"{lead_in} {other.summary}")])
        yield Verdict([follow_ups.evidence_needed(subject.findings[0], catalog)])
    if inquiry.addressed:
        yield Verdict([follow_ups.plain("nothing-to-add", catalog)])


def _subject(inquiry: Inquiry) -> Verdict | None:
    """The answer to the latest earlier turn that asked something of its own."""
    if "moved-on" in inquiry.question.intents or (inquiry.question.has_output and not inquiry.said):
        return None
    for turn in reversed(inquiry.turns[-MOST_TURNS_RECALLED:-1]):
        earlier = inquiry.at(turn)
        aside = earlier.question.intents & _ABOUT_THE_LAST_ANSWER or _is_thanks(earlier)
        if aside and not earlier.question.has_output and turn != inquiry.turns[0]:
            continue
        verdict = verdict_on(earlier)
        # A question about a word of the diagnosis leaves the diagnosis the subject.
        if verdict.is_an_answer and (verdict.lead or not earlier.selection.lead):
            return verdict
    return None


def _is_thanks(inquiry: Inquiry) -> bool:
    question = inquiry.question
    return question.intents == {"thanks"} and not question.asks and not question.has_output


def _failed_tries(inquiry: Inquiry) -> int:
    """How often, since the subject last changed, an answer was said not to help."""
    if "no-help" not in inquiry.question.intents:
        return 0
    first_answer = min(s.part.turn for s in inquiry.bundle.sheets if s.part.role != "asker")
    tries = 0
    for turn in (turn for turn in inquiry.turns if turn >= first_answer):
        intents = intents_at(inquiry.survey, turn, inquiry.catalog)[1]
        tries = 0 if "moved-on" in intents and "no-help" not in intents else tries
        tries += "no-help" in intents
    return tries


def _hand_over(inquiry: Inquiry, subject: Verdict | None, staff: str) -> Verdict:
    catalog, fields = inquiry.catalog, {"staff": staff}
    first, again = (
        ("handed-over", "already-handed-over")
        if staff
        else ("find-a-person", "still-find-a-person")
    )
    found = follow_ups.plain(first, catalog, fields)
    if was_said(found, inquiry):
        found = follow_ups.plain(again, catalog, fields)
        return Verdict([] if was_said(found, inquiry) else [found], outcome="waiting")
    reports = (intents_at(inquiry.survey, turn, catalog) for turn in inquiry.turns[1:])
    tried = [text for text, intents in reports if intents & {"no-help", "wrong"}]
    known = subject.findings[0] if subject and subject.findings else None
    return Verdict([follow_ups.summed_up(found, known, tried, catalog)], outcome="handed-over")


def was_said(found: Finding, inquiry: Inquiry, *, listed: bool = False) -> bool:
    """With its advice or, if `listed` is enough, in brief; whatever a channel did to its marks."""
    said = _letters(inquiry.said)
    advice = [] if listed else [step.command or step.text for step in found.steps[:1]]
    return all(_letters(text) in said for text in (found.summary, *advice))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.replace("&lt;", "").replace("&gt;", ""))).lower()


def _less_what_was_said(verdict: Verdict, inquiry: Inquiry) -> Verdict:
    first, *rest = verdict.findings
    said = _letters(inquiry.said)
    explanation = tuple(text for text in first.explanation if _letters(text) not in said)
    unsaid = [other for other in rest if not was_said(other, inquiry, listed=True)]
    return verdict._replace(findings=[replace(first, explanation=explanation), *unsaid])
