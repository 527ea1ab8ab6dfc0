"""Which goes first: what the logs show, or what the asker's words ask for."""

from __future__ import annotations

from condorbot.asking.question import FEW_LINES, is_terse
from condorbot.asking.wishes import asks_how
from condorbot.diagnosis.ranking import Candidate
from condorbot.readers import Kind
from condorbot.speakers.names import JOB, OTHER
from condorbot.verdicts.inquiry import Inquiry
from condorbot.verdicts.whose_numbers import in_logs


def is_the_askers_own(lead: Candidate, inquiry: Inquiry) -> bool:
    """What failed at their prompt is no business of ours, unless it is a tool that uses a pool."""
    message = lead.holding.fact.message
    neighbours = inquiry.addressed and message is not None and message.speakers == (OTHER,)
    return lead.observation.record.speaker == OTHER and not neighbours


def gives_way_to_words(lead: Candidate, inquiry: Inquiry) -> bool:
    """A mere sign of trouble that the asker typed does, and so does an earlier turn's log."""
    record = lead.observation.record
    if record.part.turn != inquiry.question.turn:
        return not any(in_logs(number, inquiry.sightings) for number in inquiry.typed)
    unstamped = not inquiry.survey.native and record.kind == Kind.OUTPUT and record.speaker != JOB
    typed = record.kind == Kind.PROSE or (unstamped and is_terse(record.first_line.text))
    in_passing = typed and lead.holding.is_doubtful and asks_how(inquiry.question.text)
    return in_passing or (lead.is_vague and (typed or unstamped))


def passes_over_output(inquiry: Inquiry) -> bool:
    """A guide, or the meaning of a name or number, does not explain a message that was shown."""
    question = inquiry.question
    asked_for = inquiry.typed and len(question.sentences) + len(question.printed) <= FEW_LINES
    return inquiry.in_context and not (asked_for or inquiry.supposed or asks_how(question.text))


def shows_no_fault(lead: Candidate) -> bool:
    record = lead.observation.record
    typed = record.kind == Kind.PROSE and not (lead.holding.fact.is_native or record.job)
    return typed or lead.cause.category in ("success", "undetermined")


def is_a_bare_how_to(inquiry: Inquiry) -> bool:
    question = inquiry.question
    return asks_how(question.text) and not (question.printed or inquiry.survey.native)
