"""What a reply says and in which order. Every rendering lays out this same outline."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from condorbot.model import Answer, Evidence, Finding, Note, Step
from condorbot.replies.job_table import Row, fitted, rows_of

NOTHING_FOUND = (
    "I found nothing about HTCondor in that. Paste a log excerpt, a hold reason or a tool's "
    'error, or ask about a code, such as "status 115?".'
)
_WITHOUT_FINDINGS = {"thanked": "Glad that helped.", "waiting": "Noted."}
RELATED = "You can also ask me about"
MODEL_MARK = "A language model's opinion:"
_MODEL_CAVEAT = (
    "That opinion is from {model}. Its quoted lines, names, links and commands were checked; "
    "its reasoning was not."
)
MOST_OTHERS = 8
LONGEST_REPLY = 3500
# What a rendering adds to each piece of an outline.
_LAYOUT = 30
MOST_JOBS_NAMED = 3


class Outline(NamedTuple):
    """`others` has a sentence for each further finding, and `related` the title of each further
    guide. `confidence` is empty if it goes unsaid.

    A model's words are marked here, so that no rendering can forget to. What a model adds to an
    answer of our own is not here, but in `added_by_model`.
    """

    verdict: str
    confidence: str = ""
    evidence: tuple[Evidence, ...] = ()
    explanation: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()
    others: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    links: tuple[str, ...] = ()
    related: tuple[str, ...] = ()
    table: tuple[Row, ...] = ()


def outline(answer: Answer, *, whole: bool = False) -> Outline:
    """Unless it is wanted `whole`, one with a table is cut down to the length of a reply."""
    if not answer.findings:
        return Outline(_WITHOUT_FINDINGS.get(answer.outcome, NOTHING_FOUND), notes=answer.notes)
    first, *further = answer.findings
    rest = [found for found in further if not (found.title or found.model or found.for_all)]
    others = [_in_brief(finding) for finding in rest[:MOST_OTHERS]]
    if len(rest) > MOST_OTHERS:
        others.append(f"And {len(rest) - MOST_OTHERS} more: ask about one job by its id.")
    hedged = first.confidence != "certain" and first.category not in ("lookup", "undetermined")
    parts = Outline(
        verdict=f"{MODEL_MARK} {first.summary}" if first.model else first.summary,
        confidence=first.confidence if hedged else "",
        evidence=first.evidence,
        explanation=first.explanation + _caveat(first),
        steps=first.steps,
        others=tuple(others),
        notes=answer.notes,
        links=first.links,
        related=tuple(finding.title for finding in further if finding.title),
        table=tuple(rows_of(answer.findings, whole=whole)),
    )
    return _cut_down(parts) if parts.table and not whole else parts


def _cut_down(parts: Outline) -> Outline:
    """The detail of the first cause gives way to the rows of the others."""
    wanted = sum(row.size for row in parts.table)
    for shorter in (
        parts._replace(links=(), evidence=parts.evidence[:1]),
        parts._replace(
            links=(), evidence=parts.evidence[:1], steps=parts.steps[:1], others=parts.others[:2]
        ),
    ):
        if _size(parts) + wanted > LONGEST_REPLY:
            parts = shorter
    return parts._replace(table=fitted(parts.table, LONGEST_REPLY - _size(parts)))


def _size(parts: Outline) -> int:
    pieces = [
        parts.verdict,
        *(row.log + row.time + row.text for row in parts.evidence),
        *parts.explanation,
        *(step.text + step.command for step in parts.steps),
        *(note.text + note.command for note in parts.notes),
        *parts.others,
        *parts.links,
    ]
    return sum(len(piece) + _LAYOUT for piece in pieces) + _LAYOUT


def alone(finding: Finding, answer: Answer) -> Answer:
    """One finding as an answer of its own, to show after the rest."""
    return replace(answer, findings=(finding,), notes=(), timeline=())


def added_by_model(answer: Answer) -> list[Answer]:
    return [alone(finding, answer) for finding in answer.findings[1:] if finding.model]


def _caveat(finding: Finding) -> tuple[str, ...]:
    return (_MODEL_CAVEAT.format(model=finding.model),) if finding.model else ()


def step_text(step: Step) -> str:
    """The step's sentence, saying who can do it when that is not the asker."""
    return f"(Admin) {step.text}" if step.admin else step.text


def _in_brief(finding: Finding) -> str:
    alike = finding.jobs[1:]
    if not alike:
        return finding.summary + (f" ({finding.count} times)" if finding.count > 1 else "")
    named = ", ".join(alike[:MOST_JOBS_NAMED])
    more = f" and {len(alike) - MOST_JOBS_NAMED} more" if len(alike) > MOST_JOBS_NAMED else ""
    return f"{finding.summary} Likewise {named}{more}: {finding.count} jobs."
