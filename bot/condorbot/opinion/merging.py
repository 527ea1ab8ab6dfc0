"""Where a model's finding stands beside our own."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from condorbot.model import Answer, Finding, lowest
from condorbot.replies.text import reply_text

LONGEST_REPLY = 3500


def may_be_replaced(answer: Answer) -> bool:
    """Not the head of a table of many jobs, whose rows must all stay."""
    return not any(
        first.confident or first.for_all or _is_certain(answer) for first in answer.findings[:1]
    )


def _is_certain(answer: Answer) -> bool:
    return answer.findings[0].confidence == "certain"


def merged(answer: Answer, opinion: Finding, *, agrees: bool) -> Answer:
    """The answer as it was, if the opinion has no place in it."""
    if may_be_replaced(answer):
        # Further guides are only the runners-up to the guess that is replaced.
        faults = tuple(finding for finding in answer.findings[1:] if not finding.title)
        return _with(answer, (), _in_place_of(opinion, answer), faults)
    ours = answer.findings[0]
    if not agrees and _is_certain(answer):
        return answer
    if agrees:
        confidence = lowest(opinion.confidence, ours.confidence)
        opinion = replace(opinion, category=ours.category, confidence=confidence)
    else:
        opinion = replace(opinion, confidence="possible")
    return _with(answer, answer.findings, _less_what_is_in(ours, opinion), ())


def _in_place_of(opinion: Finding, answer: Answer) -> Finding:
    """Where both have the same category, ours fills in the proof, steps or links that it lacks."""
    for ours in answer.findings[:1]:
        if ours.category == opinion.category and not ours.title:
            return replace(
                opinion,
                evidence=opinion.evidence or ours.evidence,
                steps=opinion.steps or ours.steps,
                links=opinion.links or ours.links,
                jobs=ours.jobs,
            )
    return opinion


def _less_what_is_in(ours: Finding, opinion: Finding) -> Finding:
    commands = {step.command for step in ours.steps if step.command}
    return replace(
        opinion,
        evidence=tuple(row for row in opinion.evidence if row not in ours.evidence),
        steps=tuple(step for step in opinion.steps if step.command not in commands),
        links=tuple(link for link in opinion.links if link not in ours.links),
    )


def _with(
    answer: Answer, before: tuple[Finding, ...], opinion: Finding, after: tuple[Finding, ...]
) -> Answer:
    timeline = answer.timeline if before else ()
    fitting = (
        replace(answer, findings=(*before, shorter, *after), timeline=timeline)
        for shorter in _ever_shorter(opinion)
    )
    return next((each for each in fitting if len(reply_text(each)) <= LONGEST_REPLY), answer)


def _ever_shorter(opinion: Finding) -> Iterator[Finding]:
    yield opinion
    yield (opinion := replace(opinion, evidence=opinion.evidence[:1], links=()))
    while opinion.steps:
        yield (opinion := replace(opinion, steps=opinion.steps[:-1]))
    yield replace(opinion, explanation=())
