"""The Answer that every channel renders. All text in it has its secrets masked.

Line numbers count from 1 in the paste as it was given, split at line feeds or, if it has none,
at carriage returns. They run on through its parts, with two blank lines after each.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Confidence = Literal["certain", "likely", "possible"]
Outcome = Literal["answered", "thanked", "handed-over", "waiting"]
CONFIDENCES: tuple[Confidence, ...] = ("certain", "likely", "possible")


def lowest(*confidences: Confidence) -> Confidence:
    return max(confidences, key=CONFIDENCES.index)


@dataclass(frozen=True, slots=True)
class Evidence:
    """One line of the paste, repaired. A line that was wrapped runs on to `last_line`.

    `file_line` is its number within its own part, and `file` that part's name if it has one.
    """

    line: int
    last_line: int
    text: str
    log: str = ""
    time: str = ""
    file: str = ""
    file_line: int = 0


@dataclass(frozen=True, slots=True)
class Step:
    """Something to do. `command` is for a shell, or else is lines for a submit or config file."""

    text: str
    command: str = ""
    shell: bool = True
    admin: bool = False


@dataclass(frozen=True, slots=True)
class Finding:
    """One conclusion. `cause` is its permanent id in the knowledge base.

    `count` is how many jobs it holds for or, in a daemon's log, how often it shows. Only a guide
    or a site's page has a `title`. `model` names the language model whose words these are, if any.
    In an answer about many jobs, `for_all` is what to do for all of `jobs`, and `sample` is a line
    of their error files.
    """

    cause: str
    category: str
    confidence: Confidence
    summary: str
    explanation: tuple[str, ...] = ()
    evidence: tuple[Evidence, ...] = ()
    steps: tuple[Step, ...] = ()
    jobs: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    count: int = 1
    title: str = ""
    model: str = ""
    for_all: Step | None = None
    sample: str = ""

    @property
    def confident(self) -> bool:
        """Whether this names a cause, or a meaning, at `likely` or better."""
        return self.confidence != "possible" and self.category != "undetermined"


@dataclass(frozen=True, slots=True)
class Code:
    """A number from the paste. `label` says whose it is; `written` is how the paste spells it."""

    kind: str
    value: int
    label: str
    name: str
    meaning: str
    written: str = ""
    lines: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A warning about the excerpt itself, with the command that fetches what is missing."""

    kind: str
    text: str
    command: str = ""
    lines: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """What was recognised in the excerpt, and what makes it misleading."""

    usable: bool
    logs: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    repairs: tuple[str, ...] = ()
    unread_lines: tuple[int, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Moment:
    """One point in the history of the job, or daemon, that the answer is about."""

    line: int
    log: str
    time: str
    label: str
    run: int
    decisive: bool


@dataclass(frozen=True, slots=True)
class Answer:
    """`findings` has the answer first, and is empty when the text is not about HTCondor.

    `notes` are those of `check.notes` that bear on the answer. `masked` is the paste as it was
    given, line for line, less its secrets, and `files` the name and first line of each part in it.
    `senders` has the role and turn of each of those parts.

    In a conversation, `outcome` says whether the bot was `thanked`, has just `handed-over` to
    people, which it does once, or is `waiting` for them or for news. Then there may be no finding.
    """

    findings: tuple[Finding, ...]
    codes: tuple[Code, ...]
    notes: tuple[Note, ...]
    check: Check
    timeline: tuple[Moment, ...]
    masked: str
    files: tuple[tuple[str, int], ...] = ()
    outcome: Outcome = "answered"
    senders: tuple[tuple[str, int], ...] = ()
