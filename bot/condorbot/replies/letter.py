"""The answer as the body of a mail that support staff can send as it is."""

from __future__ import annotations

import sys
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from condorbot.model import Answer, Finding
from condorbot.regex import regex
from condorbot.replies.job_table import HEADING, Row
from condorbot.replies.outline import RELATED, Outline, added_by_model, outline
from condorbot.replies.text import evidence_text

WIDTH = 72
MOST_FILES_NAMED = 5
ASK_FOR_MORE = (
    "I can't tell from this what went wrong. Could you send the job's id, the command that you "
    "ran with all that it printed, and the job's event log (the file that `log` names in the "
    "submit file)?"
)
_HEDGES = {
    "likely": "That is the most likely reading of what you sent.",
    "possible": "That is only a possibility: what you sent does not settle it.",
}
# Advice on how to search a log is for whoever did that, who need not be the reader.
_NOT_FOR_MAIL = ("stray-grep-hits",)
_THE_PASTE = regex(r"\b([Tt]h(?:is|e)|[Yy]our) paste\b(?! command)")
_PLEASE_PASTE = regex(r"(?:(?<=\. )|(?<=; )|(?<=and )|^)([Pp])aste(?= (?:it|this|all|a|the)\b)")
_JOB_ID = regex(r"\d+\.\d+")

Wrap = Callable[..., str]


def letter(
    answer: Answer,
    *,
    name: str = "",
    signature: str = "",
    unread: Sequence[str] = (),
    wrapped: bool = True,
) -> str:
    """Prose is `wrapped`; log lines, commands and links never are, so that they can be copied.

    `unread` names the attachments that could not be read.
    """
    prose = partial(_prose, width=WIDTH if wrapped else sys.maxsize)
    parts = outline(_about_the_job_asked(answer))
    added = map(outline, added_by_model(answer))
    notes = [note for note in parts.notes if note.kind not in _NOT_FOR_MAIL]
    is_stumped = not answer.findings and answer.outcome == "answered"
    blocks = [
        f"Hi {name}," if name else "Hello,",
        *([prose(ASK_FOR_MORE)] if is_stumped else _findings(parts, prose)),
        *(_with_command(prose(note.text), note.command) for note in notes),
        prose(_unread(unread)),
        _links(parts.links),
        *(block for each in added for block in (*_findings(each, prose), _links(each.links))),
        signature.strip("\n") or "Best regards",
    ]
    return "\n\n".join(block for block in blocks if block) + "\n"


def _about_the_job_asked(answer: Answer) -> Answer:
    """A pool's logs tell of other people's jobs too, which are not the reader's business."""
    if not answer.findings or all(note.kind != "other-jobs" for note in answer.check.notes):
        return answer
    cluster = answer.findings[0].jobs[0].partition(".")[0] + "."
    own = (each for each in answer.findings if each.jobs and each.jobs[0].startswith(cluster))
    return replace(answer, findings=tuple(_within(cluster, each) for each in own))


def _within(cluster: str, found: Finding) -> Finding:
    strangers = {job for job in found.jobs if not job.startswith(cluster)}
    jobs = tuple(job for job in found.jobs if job not in strangers)
    told = tuple(text for text in found.explanation if strangers.isdisjoint(_JOB_ID.findall(text)))
    return replace(found, jobs=jobs, count=len(jobs), explanation=told, for_all=None)


def _findings(parts: Outline, prose: Wrap) -> list[str]:
    blocks = [prose(f"{parts.verdict} {_HEDGES.get(parts.confidence, '')}")]
    if parts.evidence:
        lead = "This line shows it:" if len(parts.evidence) == 1 else "These lines show it:"
        rows = evidence_text(parts.evidence).split("\n")
        blocks += [lead, "\n".join(f"> {row.removeprefix('  ')}" for row in rows)]
    blocks += map(prose, parts.explanation)
    for step in parts.steps:
        who = "(This needs an administrator.) " if step.admin else ""
        blocks.append(_with_command(prose(step.text, who), step.command))
    if parts.table:
        blocks += [HEADING, *(_row(row, prose) for row in parts.table)]
    if parts.others:
        bullets = (prose(other, "- ", "  ") for other in parts.others)
        blocks.append("\n".join(["I also noticed:", *bullets]))
    if parts.related:
        bullets = (prose(title, "- ", "  ") for title in parts.related)
        blocks.append("\n".join([f"{RELATED}:", *bullets]))
    return blocks


def _row(row: Row, prose: Wrap) -> str:
    lines = [prose(row.title, "- ", "  "), row.sample and f"> {row.sample}"]
    lines += [prose(row.text, "  ", "  "), textwrap.indent(row.command, "    ")]
    return "\n".join(filter(None, lines))


def _with_command(sentence: str, command: str) -> str:
    return "\n\n".join(filter(None, [sentence, textwrap.indent(command, "    ")]))


def _unread(names: Sequence[str]) -> str:
    if not names:
        return ""
    listed = ", ".join(names[:MOST_FILES_NAMED]) + " and others" * (len(names) > MOST_FILES_NAMED)
    return f"I could not open {listed}. Could you send just the lines about the problem?"


def _links(links: Iterable[str]) -> str:
    listed = "\n".join(links)
    return listed and f"There is more about this here:\n{listed}"


def _prose(text: str, first: str = "", rest: str = "", *, width: int) -> str:
    """Nobody pastes a mail, whatever an entry that was written for a chat may say."""
    text = _THE_PASTE.sub(r"\1 excerpt", text)
    text = _PLEASE_PASTE.sub(lambda found: "Send" if found[1] == "P" else "send", text)
    return textwrap.fill(
        text,
        width,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
