"""The answer in Slack's Block Kit.

All text goes into plain `text` leaves of rich text. Slack reads no markup there, so nothing from
a paste can mention anybody, close a code block or become a link.
"""

from __future__ import annotations

import base64
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from html import escape
from itertools import islice
from textwrap import dedent
from typing import Any, NamedTuple

from condorbot.model import Answer, Evidence
from condorbot.replies.job_table import HEADING
from condorbot.replies.outline import (
    MOST_OTHERS,
    RELATED,
    Outline,
    added_by_model,
    outline,
    step_text,
)
from condorbot.replies.text import check_text, evidence_text

Json = dict[str, Any]

# Slack's limit on all blocks together is undocumented, and has been met a little above 11,000.
MOST_JSON = 8_000
MOST_BLOCKS = 50
MOST_TEXT = 3_000
MOST_PLAIN = 4_000
MOST_VALUE = 2_000
MOST_PROSE = 1_500
MOST_LOG_LINE = 600
MOST_NOTIFIED = 300
MOST_MOMENTS = 20
# What is left for the text, after the buttons at their largest and a notice of what is missing.
_TEXT_JSON = MOST_JSON - MOST_VALUE - 1_000

HELPED, WRONG, DETAILS = "helped", "wrong", "details"
_MARK = "condorbot:"
_IN_DETAILS = "This answer is too long for one message. Press Details for more."
_LEFT_OUT = "Not everything fits here. `condorbot ask` prints the whole answer."


class Rank(IntEnum):
    """Which parts stay when not all of them fit."""

    VERDICT = 0
    REMARK = 1
    STEP = 2
    EVIDENCE = 3
    EXPLANATION = 4
    EXTRA = 5


class Part(NamedTuple):
    """A paragraph, and what follows it. `code` is shown whole or not at all."""

    rank: int
    prose: str
    code: str = ""
    hedge: str = ""
    link: str = ""


@dataclass(frozen=True, slots=True)
class Message:
    """`text` is for notifications. `plain` stands in for all of it if Slack refuses `blocks`."""

    text: str
    blocks: list[Json]
    plain: str


def answer_message(answer: Answer, key: str, remarks: Iterable[str] = ()) -> Message:
    """`key` names the question. `remarks` say what could not be read."""
    verdict, *rest = _parts(outline(answer))
    parts = [verdict, *(Part(Rank.REMARK, _shortened(text)) for text in remarks), *rest]
    shown, moved = _fitted(parts, _fits_message)
    # The details travel in their button, so that nothing of the paste has to be kept for them.
    details = _with_notice([*moved, *_details(answer)], _fits_button)
    if moved:
        shown.append(Part(Rank.EXTRA, _IN_DETAILS if moved[0] in details else _LEFT_OUT))
    for added in added_by_model(answer):
        shown += _opinion_after(shown, added)
    buttons = [_button("Details", DETAILS, _packed(details))] if details else []
    if answer.outcome == "answered":
        buttons += [_button("Helped", HELPED, key), _button("Wrong", WRONG, key)]
    message = _message(shown, key)
    actions = [{"type": "actions", "elements": buttons}] if buttons else []
    return replace(message, blocks=[*message.blocks, *actions], plain=_plain(parts))


def opinion_message(opinion: Answer, key: str) -> Message:
    """A model's finding on its own, to follow a reply that cannot be edited."""
    return _message(_opinion_after([], opinion), key)


def _opinion_after(shown: list[Part], opinion: Answer) -> list[Part]:
    """It takes no room from our own answer, and none of it is shown without its marked verdict."""
    parts = list(_parts(outline(opinion)))
    kept, _ = _fitted(parts, lambda some: _fits_message([*shown, *some]))
    return kept if parts[0] in kept else []


def with_ping(message: Message, member: str) -> Message:
    """`member` is the id of a user or user group from the settings: the only mention ever made."""
    kind, token = ("usergroup", "!subteam^") if member.startswith("S") else ("user", "@")
    mention = {"type": "rich_text_section", "elements": [{"type": kind, f"{kind}_id": member}]}
    first, *rest = message.blocks
    blocks = [{**first, "elements": [mention, *first["elements"]]}, *rest]
    return Message(
        f"<{token}{member}> {message.text}", blocks, f"<{token}{member}> {message.plain}"
    )


def has_ping(posted: Json) -> bool:
    """Of one of our own messages, in whose text any other angle bracket is escaped."""
    return str(posted.get("text")).startswith(("<@", "<!subteam^"))


def notice_message(paragraphs: Iterable[str], key: str, left_out: str = _LEFT_OUT) -> Message:
    """Help, or an apology: no buttons."""
    parts = [Part(Rank.EXPLANATION, _shortened(text)) for text in paragraphs]
    return _message(_with_notice(parts, _fits_message, left_out), key)


def details_message(value: str) -> Message:
    """What a Details button holds."""
    return _message([Part(*row) for row in json.loads(zlib.decompress(base64.b64decode(value)))])


def modal(message: Message) -> Json:
    title, close = _label("Details"), _label("Close")
    return {"type": "modal", "title": title, "close": close, "blocks": message.blocks}


def answered_key(posted: Json) -> str | None:
    """The question that one of our posted messages answers, unless it went as plain text."""
    names = (str(block.get("block_id")) for block in posted.get("blocks") or ())
    return next((name.removeprefix(_MARK) for name in names if name.startswith(_MARK)), None)


def _parts(parts: Outline) -> Iterator[Part]:
    yield Part(Rank.VERDICT, _shortened(parts.verdict), hedge=parts.confidence)
    yield from _evidence(parts.evidence)
    yield from (Part(Rank.EXPLANATION, _shortened(text)) for text in parts.explanation)
    yield from (Part(Rank.STEP, _shortened(step_text(step)), step.command) for step in parts.steps)
    for position, row in enumerate(parts.table):
        lines = (HEADING * (position == 0), f"• {row.title}", row.sample, row.text)
        yield Part(Rank.STEP, _shortened("\n".join(filter(None, lines))), row.command)
    if parts.others:
        bullets = (f"• {_shortened(other, MOST_LOG_LINE)}" for other in parts.others)
        yield Part(Rank.EXTRA, "\n".join(["Also in this paste:", *bullets]))
    if parts.related:
        bullets = (f"• {_shortened(title, MOST_LOG_LINE)}" for title in parts.related)
        yield Part(Rank.EXTRA, "\n".join([f"{RELATED}:", *bullets]))
    for note in parts.notes:
        yield Part(Rank.STEP, _shortened(f"Note: {note.text}"), note.command)
    yield from (Part(Rank.EXTRA, "More: ", link=link) for link in parts.links)


def _evidence(evidence: Sequence[Evidence]) -> Iterator[Part]:
    """Whole lines if they fit; as few code blocks as will hold them."""
    if len(evidence_text(evidence)) > MOST_TEXT:
        evidence = [replace(row, text=_shortened(row.text, MOST_LOG_LINE)) for row in evidence]
    code = ""
    for line in dedent(evidence_text(evidence)).split("\n"):
        if code and len(code) + len(line) >= MOST_TEXT:
            yield Part(Rank.EVIDENCE, "", code)
            code = ""
        code = f"{code}\n{line}" if code else line
    if code:
        yield Part(Rank.EVIDENCE, "", code)


def _details(answer: Answer) -> list[Part]:
    details = []
    if answer.codes:
        rows = (
            f"• {code.label} {code.written or code.value}"
            + (f" ({code.name})" if code.name else "")
            + f": {code.meaning}"
            for code in answer.codes
        )
        details.append(Part(Rank.EXPLANATION, _shortened("\n".join(["Codes:", *rows]))))
    if moments := answer.timeline[-MOST_MOMENTS:]:
        cut = len(moments) < len(answer.timeline)
        heading = (
            f"The last {len(moments)} of {len(answer.timeline)} steps:" if cut else "Timeline:"
        )
        lines = [
            Evidence(each.line, each.line, each.label, each.log, each.time) for each in moments
        ]
        details.append(Part(Rank.EXPLANATION, heading, dedent(evidence_text(lines))))
    if answer.check.usable:
        # Its line numbers would count in the joined thread, which nobody sees.
        check = replace(answer.check, unread_lines=(), notes=())
        details.append(Part(Rank.EXPLANATION, _shortened(check_text(check))))
    for finding in answer.findings[1 : 1 + MOST_OTHERS]:
        alone = replace(answer, findings=(replace(finding, for_all=None),), notes=())
        details += _parts(outline(alone))
    return details


def _fitted(
    parts: Sequence[Part], fits: Callable[[list[Part]], bool]
) -> tuple[list[Part], list[Part]]:
    """The parts that fit, the most needed being chosen first, and the others. Both keep order."""
    kept: list[int] = []
    by_need = sorted(range(len(parts)), key=lambda index: parts[index].rank)
    for index in islice(by_need, 2 * MOST_BLOCKS):
        if fits([parts[each] for each in sorted([*kept, index])]):
            kept.append(index)
    return (
        [parts[index] for index in sorted(kept)],
        [part for index, part in enumerate(parts) if index not in kept],
    )


def _with_notice(
    parts: list[Part], fits: Callable[[list[Part]], bool], left_out: str = _LEFT_OUT
) -> list[Part]:
    """The parts from the start that fit, and a notice if that is not all of them."""
    if len(parts) <= MOST_BLOCKS and fits(parts):
        return parts
    notice = Part(Rank.EXTRA, left_out)
    kept: list[Part] = []
    for part in parts:
        if fits([*kept, part, notice]):
            kept.append(part)
        elif fits([part, notice]):
            # Going on would put a later finding's steps under an earlier finding's verdict.
            break
    return [*kept, notice]


def _fits_message(parts: list[Part]) -> bool:
    return (
        len(parts) <= MOST_BLOCKS - 2
        and all(len(text) <= MOST_TEXT for part in parts for text in (part.code, part.link))
        and len(json.dumps([_block(part) for part in parts])) <= _TEXT_JSON
    )


def _fits_button(parts: list[Part]) -> bool:
    return _fits_message(parts) and len(_packed(parts)) <= MOST_VALUE


def _packed(parts: list[Part]) -> str:
    return base64.b64encode(zlib.compress(json.dumps(parts).encode(), 9)).decode()


def _message(parts: list[Part], key: str = "") -> Message:
    blocks = [_block(part) for part in parts]
    blocks[0]["block_id"] = _MARK + key
    # An update cannot be told not to unfurl, so the notification holds no working address.
    text = _shortened(parts[0].prose, MOST_NOTIFIED).replace("://", ":\u200b//") or "Details"
    return Message(escape(text, quote=False), blocks, _plain(parts))


def _plain(parts: list[Part]) -> str:
    def joined(chosen: list[Part]) -> str:
        return escape("\n\n".join(map(_plain_part, chosen)), quote=False)

    shown, left = _fitted(parts, lambda some: len(joined(some)) < MOST_PLAIN - len(_LEFT_OUT) - 2)
    return joined([*shown, Part(Rank.EXTRA, _LEFT_OUT)] if left else shown)


def _plain_part(part: Part) -> str:
    prose = part.prose + (f" ({part.hedge})" if part.hedge else "") + part.link
    # Only a new message can be told not to style its text, so a fence keeps log lines as they are.
    prose, code = (re.sub("`(?=`)", "`\u200b", text) for text in (prose, part.code))
    return "\n".join(filter(None, [prose, code and f"```\n{code}\n```"]))


def _block(part: Part) -> Json:
    leaves = list(_prose(part.prose, bold=part.rank == Rank.VERDICT))
    if part.hedge:
        leaves.append(_leaf(f" ({part.hedge})"))
    if part.link:
        leaves.append({"type": "link", "url": part.link})
    elements = [{"type": "rich_text_section", "elements": leaves}] if leaves else []
    if part.code:
        elements.append({"type": "rich_text_preformatted", "elements": [_leaf(part.code)]})
    return {"type": "rich_text", "elements": elements or [_section_of(" ")]}


def _section_of(text: str) -> Json:
    return {"type": "rich_text_section", "elements": [_leaf(text)]}


def _prose(text: str, *, bold: bool) -> Iterator[Json]:
    """The knowledge base writes `names` in backticks. A verdict stays one piece, as it is."""
    if bold:
        yield _leaf(text or " ", bold=True)
        return
    for index, piece in enumerate(re.split(r"`([^`\n]+)`", text)):
        if piece:
            yield _leaf(piece, code=True) if index % 2 else _leaf(piece)


def _leaf(text: str, **style: bool) -> Json:
    return {"type": "text", "text": text, **({"style": style} if style else {})}


def _label(text: str) -> Json:
    return {"type": "plain_text", "text": text}


def _button(label: str, action: str, value: str) -> Json:
    return {"type": "button", "text": _label(label), "action_id": action, "value": value}


def _shortened(text: str, most: int = MOST_PROSE) -> str:
    """A long line keeps both ends: a hold reason ends with what matters most."""
    if len(text) <= most:
        return text
    half = most // 2 - 20
    return f"{text[:half]} [… {len(text) - 2 * half:,} characters left out …] {text[-half:]}"
