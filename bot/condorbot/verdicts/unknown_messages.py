"""Answer output that no rule knows from the known messages that it is like."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import SUSPICIOUS
from condorbot.catalog.subjects import Subject, Unknown
from condorbot.catalog.wording import Worded
from condorbot.diagnosis.evidence import LONGEST_EVIDENCE
from condorbot.diagnosis.findings import filled_steps, job_fields
from condorbot.diagnosis.ranking import Candidate
from condorbot.facts.matching import quotations_in
from condorbot.facts.observation import ALARMS
from condorbot.model import Evidence, Finding
from condorbot.paste import Line
from condorbot.readers import Kind, Record
from condorbot.readers.prose import is_personal
from condorbot.readers.records import clock_time
from condorbot.regex import regex
from condorbot.speakers.names import ASKER, DAEMON, JOB, SCRIPT, SHELL, role_of
from condorbot.speakers.stance import stance_of
from condorbot.verdicts.inquiry import Inquiry

MOST_LINES = 40
FEWEST_WORDS = 3
# How much a line counts: one that sounds like a fault, other output, and the asker's own words.
ALARMING, PLAIN, TOLD = 1.0, 0.6, 0.5
LEAST_SHARE, LEAST_LIKENESS, WORTH_NAMING = 0.3, 0.17, 0.3
_JOINED = regex(r" && |^\| .* \|$")
_WORD = regex(r"(?<![\w./\\-])[A-Za-z]{2,}(?![\w/\\-]|\.\w)")


class _Shown(NamedTuple):
    """`text` is the line, or what it quotes."""

    record: Record
    line: Line
    text: str
    weight: float

    @property
    def for_voting(self) -> Unknown:
        own = self.record.kind == Kind.DAEMON and role_of(self.record.speaker) == DAEMON
        return Unknown(self.text, self.weight, own)

    @property
    def evidence(self) -> Evidence:
        line, time = self.line, clock_time(self.record.time)
        return Evidence(line.number, line.last, line.text[:LONGEST_EVIDENCE], self.record.log, time)


def with_subject(found: Finding, lead: Candidate, inquiry: Inquiry) -> Finding:
    """For a line that only sounds like a fault, or an event whose reason is not known."""
    record = lead.observation.record
    alarming = not ALARMS.isdisjoint(lead.holding.fact.names)
    unknown = alarming or (record.has_reason and len(record.lines) > 1)
    if found.for_all or not (unknown and lead.is_vague) or record.speaker in (JOB, SCRIPT):
        return found
    if not (placed := by_subject(inquiry, lead.history.job)):
        return found
    if placed.category == found.category:
        return replace(found, explanation=found.explanation + placed.explanation[1:])
    # A guess from who spoke, or from what else happened, has more behind it than words.
    return found if lead.cause.speakers or lead.cause.needs else placed


def by_subject(inquiry: Inquiry, job: str = "") -> Finding | None:
    """A subject and its first checks, if the unknown lines point to one."""
    catalog, lines = inquiry.catalog, _unknown_lines(inquiry)
    if not lines or lines[0].weight == TOLD:
        return None
    subject = catalog.subject_of([each.for_voting for each in lines])
    if not subject or subject.category not in catalog.subjects or subject.share < LEAST_SHARE:
        return None
    shown = lines[subject.position] if lines[subject.position].weight > TOLD else lines[0]
    if subject.likeness * shown.weight < LEAST_LIKENESS:
        return None
    wording = catalog.subjects[subject.category]
    job = job or shown.record.job or next(iter(inquiry.question.jobs), "")
    return Finding(
        cause=f"like-{subject.category}",
        category=subject.category,
        confidence="possible",
        summary=catalog.phrase("it-looks-like", {"subject": wording.looks_like}).text,
        explanation=(wording.check, *_nearest(subject, catalog)),
        evidence=(shown.evidence,),
        steps=filled_steps([wording.step], job_fields(job)),
        jobs=(job,) if job else (),
    )


def unexplained(inquiry: Inquiry) -> Finding | None:
    """For a line that sounds like a fault, and points to no subject."""
    lines, phrases = _unknown_lines(inquiry), inquiry.catalog.phrases
    if not lines or lines[0].weight < ALARMING:
        return None
    job = next(iter(inquiry.question.jobs), "")
    steps = filled_steps([phrases["fetch-around"], phrases["fetch-job"]], job_fields(job))
    summary, evidence = phrases["unknown-message"].text, (lines[0].evidence,)
    return Finding("unexplained-error", "undetermined", "possible", summary, (), evidence, steps)


def _nearest(subject: Subject, catalog: Catalog) -> tuple[str, ...]:
    if subject.likeness < WORTH_NAMING or subject.in_common < FEWEST_WORDS:
        return ()
    meaning = catalog.general_meaning(subject.nearest)
    return (catalog.phrase("nearest-known", {"meaning": Worded(meaning)}).text,)


def _unknown_lines(inquiry: Inquiry) -> list[_Shown]:
    """Those of the newest turn, the most telling first."""
    found: dict[int, _Shown] = {}
    for each in _weighed(inquiry):
        if each.record.part.turn == inquiry.question.turn and _has_words(each.text):
            found.setdefault(each.line.number, each)
    return sorted(found.values(), key=lambda each: (-each.weight, -each.line.number))[:MOST_LINES]


def _weighed(inquiry: Inquiry) -> Iterator[_Shown]:
    survey = inquiry.survey
    newest = [words for words in survey.words if words.record.part.turn == inquiry.question.turn]
    for record, line in survey.unknown:
        # A lone line with no header is as likely to have been typed.
        if record.kind != Kind.PROSE and (record.kind != Kind.OUTPUT or len(newest) > 1):
            yield _Shown(record, line, line.text, ALARMING)
    for record in survey.unremarkable:
        yield _Shown(record, record.lines[0], record.lines[0].text, PLAIN)
    for words in newest[-MOST_LINES:]:
        record, line = words.record, words.record.lines[0]
        if words.recognised or record.kind == Kind.PROMPT or record.speaker in (JOB, SHELL):
            continue
        if words is not newest[0] and record.speaker != ASKER and not is_personal(line.text):
            # People too write lines with no full stop, so a sentence must also sound like a fault.
            printed = record.kind == Kind.OUTPUT or record.speaker
            shown, least = line.text, PLAIN if printed else TOLD
        else:
            shown, least = " ".join(quotations_in(stance_of(line.text).stated)), PLAIN
        if not _has_words(shown):
            yield _Shown(record, line, line.text, TOLD)
        elif least == TOLD and shown.endswith((".", "!", ":", ",")):
            yield _Shown(record, line, shown, TOLD)
        else:
            yield _Shown(record, line, shown, ALARMING if _alarms(shown, inquiry) else least)


def _alarms(text: str, inquiry: Inquiry) -> bool:
    return any(SUSPICIOUS in match.message.facts for match in inquiry.catalog.matches(text))


def _has_words(text: str) -> bool:
    """A row of a listing, or an expression, is no message."""
    text = text[:LONGEST_EVIDENCE]
    words = len(_WORD.findall(text))
    return words >= FEWEST_WORDS and words * 5 > text.count(" ") * 2 and not _JOINED.search(text)
