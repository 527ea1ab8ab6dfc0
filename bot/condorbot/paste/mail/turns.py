"""Split a mail's text into what its writer says now and the earlier messages that it quotes."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from condorbot.paste.mail.headers import Person
from condorbot.paste.mail.trimming import HISTORY, quote_depth
from condorbot.paste.parts import Role

DEEPEST_QUOTE = 50
MOST_MESSAGES = 50
LONGEST_HEADING = 300

_WROTE = re.compile(
    r"(?:wrote|writes|a écrit|ha scritto|escribió|escreveu"
    r"|(?:schrieb|schreef|skrev)\b.{0,200})\s?:$"
)
# Gmail breaks a long "On ..., ... wrote:" in two.
_START_OF_WROTE = re.compile(r"(?:On|Am|Le|Il|El|Em|Op|Den) .*\d:\d\d")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{1,15}:")
_FORWARD = re.compile(r"forwarded message", re.IGNORECASE)
_ONE_MARK = re.compile(r"> ?")


@dataclass(slots=True)
class Said:
    """`heading` names the writer of an earlier message; `depth` counts the `>` before its lines."""

    heading: str = ""
    depth: int = 0
    lines: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip("\n")

    def role(self, author: Person, ours: Sequence[str]) -> Role:
        """`ours` are the bot's addresses, and words that only its letters have."""
        heading, words = self.heading.lower(), " ".join(self.text.split())
        # A tracker or a list sends other people's mail from its own address, "via" itself.
        is_from_us = " via " not in heading and any(mark in heading for mark in ours if "@" in mark)
        if is_from_us or any(mark in words for mark in ours if "@" not in mark):
            return "bot"
        names = filter(None, (author.address, author.name))
        return "asker" if not heading or any(n.lower() in heading for n in names) else "other"


def split(body: str, *, is_reply: bool) -> list[Said]:
    """The new words, then each earlier message, newest first.

    In a first mail, `>` is a prompt or sets off a log, and what is forwarded is the question.
    """
    lines = body.split("\n")
    if not is_reply and not any(map(_says_wrote, lines)):
        heading = HISTORY.search(body)
        if not heading or _FORWARD.search(heading[0]):
            return [Said(lines=lines)]
    messages = [Said()]
    opened = messages[:]
    number = 0
    while number < len(lines):
        depth = min(quote_depth(lines[number]), DEEPEST_QUOTE)
        while opened[-1].depth > depth and lines[number].strip():
            opened.pop()
        has_room = len(messages) < MOST_MESSAGES
        said, length = _heading(lines, number, depth) if has_room else (None, 0)
        if not said and depth and len(opened) == 1:
            # A reply between quotations comes back to the message that it is quoting.
            said = next((each for each in messages if each.depth == 1), None)
            said = said or Said(depth=1)
        if said:
            opened.append(said)
            if length or not (said.lines or said.heading):
                messages.append(said)
        if not length:
            opened[-1].lines.append(_less_marks(lines[number], opened[-1].depth))
        number += length or 1
    return messages


def _heading(lines: list[str], start: int, depth: int) -> tuple[Said | None, int]:
    """The earlier message that starts here, and how many lines its heading takes."""
    first, *rest = (_less_marks(line, depth)[:LONGEST_HEADING] for line in lines[start : start + 3])
    if _says_wrote(lines[start]):
        return Said(first, depth + 1), 1
    if rest and _START_OF_WROTE.match(first) and _says_wrote(rest[0]):
        return Said(f"{first} {rest[0]}", depth + 1), 2
    if not HISTORY.match("\n".join([first, *rest])):
        return None, 0
    fields = [first]
    for line in lines[start + 1 : start + 10]:
        if not _FIELD.match(line := _less_marks(line, depth)):
            break
        fields.append(line)
    return Said(next((each for each in fields if ":" in each), ""), depth), len(fields)


def _says_wrote(line: str) -> bool:
    return ":" in line[-3:] and bool(_WROTE.search(line[-LONGEST_HEADING:].rstrip()))


def _less_marks(line: str, depth: int) -> str:
    for _ in range(depth):
        if not (mark := _ONE_MARK.match(line)):
            break
        line = line[mark.end() :]
    return line
