"""Put the problems of a pasted submit or DAG file before, beside or after the other findings."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from condorbot.asking.wishes import asks_how
from condorbot.catalog.lint_tables import language, lint_checks
from condorbot.catalog.wording import Worded
from condorbot.diagnosis.findings import filled_steps
from condorbot.diagnosis.ranking import Candidate
from condorbot.lint.pasted import PastedFile
from condorbot.lint.problems import Problem
from condorbot.model import Evidence, Finding, Step
from condorbot.readers import Kind
from condorbot.verdicts.inquiry import Inquiry

MOST_TOLD = 8
MOST_ADDED = 3
# With so many commands, a file that lacks one is more likely wrong than an excerpt.
MANY_COMMANDS = 4
_NO_ANSWERS = ("not-understood", "nothing-wrong-shown")
_REFUSALS = ("submit-error", "dag")


class _Asked(NamedTuple):
    """What the words around the files say."""

    anything: bool
    for_a_check: bool
    of_an_excerpt: bool
    of_a_queued_job: bool


class _Told(NamedTuple):
    problem: Problem
    finding: Finding


def with_files(
    findings: list[Finding], lead: Candidate | None, inquiry: Inquiry
) -> tuple[list[Finding], Candidate | None]:
    """`findings` are from the logs, if there is a `lead`, or else from the asker's words."""
    turn = max((t for t, _ in inquiry.files if t <= inquiry.question.turn), default=None)
    files = [file for each, file in inquiry.files if each == turn]
    asked = _asked(files, inquiry)
    told = [each for file in files for each in _told(file, asked, inquiry)]
    told.sort(key=lambda each: (not each.finding.confident, each.problem.severity != "error"))
    if (
        lead
        and lead.is_vague
        and any(lead.observation.record.first_line.number in f.lines for f in files)
    ):
        # Words in the file itself, such as FAILED_COUNT, are no sign of trouble.
        findings, lead = [], None
    in_file = lead is not None and lead.observation.record.kind == Kind.SUBMIT
    if lead and not in_file and (not lead.is_vague or inquiry.survey.native):
        return [_explained(findings[0], told), *findings[1:]], lead
    if turn != inquiry.question.turn:
        return findings, lead
    if in_file:
        # The rules have worded those that give a fact.
        ruled = {row.line for finding in findings for row in finding.evidence}
        told = [
            t for t in told if not lint_checks()[t.problem.id].fact or t.problem.line not in ruled
        ]
    own = [_in_brief(each, inquiry) for each in told[:MOST_TOLD]]
    answered = bool(findings) and findings[0].cause not in _NO_ANSWERS
    if answered and not lead and findings[0].confidence == "possible":
        answered = asks_how(inquiry.question.text)
    rest = findings if answered else []
    if own and (not answered or _goes_first(told[0], findings[0], asked, inquiry)):
        return [told[0].finding, *own[1:], *(found for found in rest if in_file)], None
    if own or lead or not files or not all(_is_sound(file, asked) for file in files):
        return [*rest, *own] or findings, lead
    sound = _sound(files, asked, inquiry)
    if not answered or asked.for_a_check or not asked.anything:
        return [sound], None
    first = replace(findings[0], explanation=(*findings[0].explanation, sound.summary))
    return [first, *findings[1:]], None


def _asked(files: list[PastedFile], inquiry: Inquiry) -> _Asked:
    records = (words.record for words in inquiry.survey.words)
    text = " ".join(
        record.first_line.text
        for record in records
        if record.kind != Kind.PROMPT
        and record.part.turn == inquiry.question.turn
        and not any(record.first_line.number in file.lines for file in files)
    )
    said, words = set(re.findall(r"[a-z]+", text.lower())), language().words
    queued = bool(inquiry.survey.jobs or said & words["of-a-queued-job"].keys())
    troubled = queued or not said.isdisjoint(words["of-trouble"])
    return _Asked(
        anything=troubled or "?" in text,
        for_a_check=not troubled and not said.isdisjoint(words["asks-for-a-check"]),
        of_an_excerpt=not said.isdisjoint(words["of-an-excerpt"]),
        of_a_queued_job=queued,
    )


def _told(file: PastedFile, asked: _Asked, inquiry: Inquiry) -> Iterator[_Told]:
    excerpt = file.is_cut or (asked.of_an_excerpt and not file.announced)
    # condor_submit took the real file, so what it would refuse came with the copying.
    accepted = asked.of_a_queued_job and not file.is_dag
    ample = len(file.lines if file.is_dag else file.commands - {"queue"}) >= MANY_COMMANDS
    for problem, fields in file.problems.items():
        sure = not (accepted and problem.severity == "error")
        if problem.id in language().words["need-the-whole-file"] and not fields.get("meant"):
            if excerpt or accepted or not (file.announced or ample):
                continue
            begins = file.is_dag or "executable" in file.names or "universe" in file.names
            if not (begins or file.announced):
                continue
            sure = not file.is_template
        yield _Told(problem, _finding(problem, file, inquiry, sure=sure))


def _finding(problem: Problem, file: PastedFile, inquiry: Inquiry, *, sure: bool) -> Finding:
    line, phrase = file.lines[problem.line], inquiry.catalog.phrase
    log = "DAG file" if file.is_dag else "submit file"
    lead_in = phrase(f"file-has-{problem.severity}", {"file": log}).text
    return Finding(
        f"lint-{problem.id}",
        "dag" if file.is_dag else "submit-error",
        "likely" if sure else "possible",
        f"{lead_in} {problem.why}",
        evidence=(Evidence(line.number, line.last, line.text, log),),
        steps=(Step(phrase("write-this").text, problem.fix, shell=False),) if problem.fix else (),
    )


def _in_brief(told: _Told, inquiry: Inquiry) -> Finding:
    """Of a finding that is not the first, a reply shows only the summary."""
    problem = told.problem
    fields = {
        "line": problem.text,
        "why": Worded(problem.why),
        "fix": problem.fix.replace("\n", " / "),
    }
    return replace(told.finding, summary=inquiry.catalog.phrase("also-in-file", fields).text)


def _bears_on(problem: Problem, category: str) -> bool:
    refused = problem.severity == "error" and category in _REFUSALS
    return refused or category in lint_checks()[problem.id].explains


def _explained(found: Finding, told: list[_Told]) -> Finding:
    added = [each for each in told if _bears_on(each.problem, found.category)][:MOST_ADDED]
    rows = {row.line: row for each in added for row in each.finding.evidence}
    for row in found.evidence:
        rows.pop(row.line, None)
    return replace(
        found,
        explanation=(*found.explanation, *(each.finding.summary for each in added)),
        evidence=(*found.evidence, *rows.values()),
        steps=(*(step for each in added for step in each.finding.steps), *found.steps),
    )


def _goes_first(told: _Told, other: Finding, asked: _Asked, inquiry: Inquiry) -> bool:
    if not told.finding.confident:
        return False
    if told.problem.severity == "error" and not inquiry.typed:
        return True
    if other.confident and other.category == "submit-error":
        return False
    return asked.for_a_check or not asked.anything or _is_asked_about(told.problem, inquiry)


def _is_asked_about(problem: Problem, inquiry: Inquiry) -> bool:
    said = set(re.findall(r"[a-z]+", inquiry.question.text.lower()))
    symptoms = language().tables["symptoms"]
    explained = lint_checks()[problem.id].explains
    return any(not said.isdisjoint(symptoms.get(category, ())) for category in explained)


def _is_sound(file: PastedFile, asked: _Asked) -> bool:
    return file.is_whole and not (file.problems or file.is_template or asked.of_an_excerpt)


def _sound(files: list[PastedFile], asked: _Asked, inquiry: Inquiry) -> Finding:
    catalog = inquiry.catalog
    kinds = dict.fromkeys("DAG file" if file.is_dag else "submit file" for file in files)
    settled = asked.for_a_check or not asked.anything
    steps = ["lint-it"] if settled else ["fetch-anything", "lint-it"]
    return Finding(
        "lint-sound",
        "success" if settled else "undetermined",
        "likely" if settled else "possible",
        catalog.phrase("file-is-sound", {"file": " and the ".join(kinds)}).text,
        steps=filled_steps([catalog.phrases[step] for step in steps], {}),
    )
