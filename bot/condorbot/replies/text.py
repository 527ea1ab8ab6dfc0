"""The answer as plain text, for a terminal or the body of a message."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from condorbot.model import Answer, Check, Evidence, Note, Step
from condorbot.replies.job_table import HEADING, Row
from condorbot.replies.outline import RELATED, added_by_model, outline, step_text

Paint = Callable[[str, str], str]
BOLD, DIM, CYAN = "1", "2", "36"
MOST_LISTED = 12


def reply_text(answer: Answer, *, colour: bool = False, whole: bool = False) -> str:
    """Paragraphs are not wrapped, so that commands and log lines can be copied whole."""
    paint = painter(colour=colour)
    parts = outline(answer, whole=whole)
    hedge = f" ({parts.confidence})" if parts.confidence else ""
    blocks = [
        paint(BOLD, parts.verdict) + hedge,
        paint(DIM, evidence_text(parts.evidence)),
        *parts.explanation,
        steps_text(parts.steps, colour=colour),
        _table(parts.table, paint),
        _bulleted("Also in this paste:", parts.others),
        _bulleted(f"{RELATED}:", parts.related),
        _notes(parts.notes, paint),
        "\n".join(f"More: {link}" for link in parts.links),
        *(reply_text(added, colour=colour) for added in added_by_model(answer)),
    ]
    return "\n\n".join(block for block in blocks if block)


def evidence_text(evidence: Iterable[Evidence]) -> str:
    """The proving lines, with their log and time in aligned columns."""
    rows = list(evidence)
    log_width = max((len(row.log) for row in rows), default=0)
    time_width = max((len(row.time) for row in rows), default=0)
    cells = ((row.log.ljust(log_width), row.time.ljust(time_width), row.text) for row in rows)
    return "\n".join("  " + "  ".join(filter(None, row)) for row in cells)


def steps_text(steps: Iterable[Step], *, colour: bool = False) -> str:
    paint = painter(colour=colour)
    return "\n".join(_with_command(step_text(step), step.command, paint) for step in steps)


def check_text(check: Check, *, colour: bool = False) -> str:
    paint = painter(colour=colour)
    verdict = "The excerpt is usable." if check.usable else "Nothing that HTCondor printed is here."
    rows = {
        "Recognised": _listed(check.logs),
        "Jobs": _listed(check.jobs),
        "Repaired": _listed(check.repairs),
        "Lines not understood": _listed(line_ranges(check.unread_lines)),
    }
    table = "\n".join(f"{name}: {value}" for name, value in rows.items() if value)
    return "\n\n".join(filter(None, [paint(BOLD, verdict), table, _notes(check.notes, paint)]))


def line_ranges(numbers: Iterable[int]) -> list[str]:
    """Ascending line numbers as `3`, `7-9`."""
    spans: list[list[int]] = []
    for number in numbers:
        if spans and number <= spans[-1][1] + 1:
            spans[-1][1] = number
        else:
            spans.append([number, number])
    return [str(first) if first == last else f"{first}-{last}" for first, last in spans]


def _listed(items: Iterable[str]) -> str:
    names = list(items)
    more = f" and {len(names) - MOST_LISTED} more" if len(names) > MOST_LISTED else ""
    return ", ".join(names[:MOST_LISTED]) + more


def _notes(notes: Iterable[Note], paint: Paint) -> str:
    return "\n".join(_with_command(f"Note: {note.text}", note.command, paint) for note in notes)


def _table(rows: tuple[Row, ...], paint: Paint) -> str:
    lines = [HEADING] if rows else []
    for row in rows:
        lines.append(f"- {paint(BOLD, row.title)}")
        below = (row.sample and paint(DIM, f"> {row.sample}"), row.text)
        lines += [f"  {line}" for line in below if line]
        lines += [f"    {paint(CYAN, row.command)}"] * bool(row.command)
    return "\n".join(lines)


def _bulleted(heading: str, items: tuple[str, ...]) -> str:
    return "\n".join([heading, *(f"- {item}" for item in items)]) if items else ""


def _with_command(sentence: str, command: str, paint: Paint) -> str:
    return "\n".join([sentence, *(f"  {paint(CYAN, line)}" for line in command.splitlines())])


def painter(*, colour: bool) -> Paint:
    return _coloured if colour else _plain


def _plain(_style: str, text: str) -> str:
    return text


def _coloured(style: str, text: str) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if text else ""
