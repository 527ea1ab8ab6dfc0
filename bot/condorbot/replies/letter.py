"""The answer as the body of a mail that support staff can send as it is."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence

from condorbot.model import Answer, Step
from condorbot.replies.outline import RELATED, outline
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


def letter(
    answer: Answer, *, name: str = "", signature: str = "", unread: Sequence[str] = ()
) -> str:
    """Prose is wrapped; log lines, commands and links are not, so that they can be copied.

    `unread` names the attachments that could not be read.
    """
    blocks = [
        f"Hi {name}," if name else "Hello,",
        *(_findings(answer) if answer.findings else [_wrapped(ASK_FOR_MORE)]),
        *(_with_command(note.text, note.command) for note in answer.notes),
        _unread(unread),
        _links(outline(answer).links),
        signature.strip("\n") or "Best regards",
    ]
    return "\n\n".join(block for block in blocks if block) + "\n"


def _findings(answer: Answer) -> list[str]:
    parts = outline(answer)
    blocks = [_wrapped(f"{parts.verdict} {_HEDGES.get(parts.confidence, '')}")]
    if parts.evidence:
        lead = "This line shows it:" if len(parts.evidence) == 1 else "These lines show it:"
        rows = evidence_text(parts.evidence).split("\n")
        blocks += [lead, "\n".join(f"> {row.removeprefix('  ')}" for row in rows)]
    blocks += map(_wrapped, parts.explanation)
    blocks += map(_step, parts.steps)
    if parts.others:
        bullets = (_wrapped(other, "- ", "  ") for other in parts.others)
        blocks.append("\n".join(["I also noticed:", *bullets]))
    if parts.related:
        bullets = (_wrapped(title, "- ", "  ") for title in parts.related)
        blocks.append("\n".join([f"{RELATED}:", *bullets]))
    return blocks


def _step(step: Step) -> str:
    who = "(This needs an administrator.) " if step.admin else ""
    return _with_command(who + step.text, step.command)


def _with_command(sentence: str, command: str) -> str:
    return "\n\n".join(filter(None, [_wrapped(sentence), textwrap.indent(command, "    ")]))


def _unread(names: Sequence[str]) -> str:
    if not names:
        return ""
    listed = ", ".join(names[:MOST_FILES_NAMED]) + " and others" * (len(names) > MOST_FILES_NAMED)
    return _wrapped(f"I could not open {listed}. Could you send just the lines about the problem?")


def _links(links: Iterable[str]) -> str:
    listed = "\n".join(links)
    return listed and f"There is more about this here:\n{listed}"


def _wrapped(prose: str, first: str = "", rest: str = "") -> str:
    return textwrap.fill(
        prose,
        WIDTH,
        initial_indent=first,
        subsequent_indent=rest,
        break_long_words=False,
        break_on_hyphens=False,
    )
