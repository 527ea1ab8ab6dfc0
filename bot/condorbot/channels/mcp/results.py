"""What the tools return. The SDK makes each tool's output schema from these."""

from __future__ import annotations

from pydantic import BaseModel, ConfigDict

from condorbot.catalog.pages import Page
from condorbot.lint import Problem
from condorbot.model import Check, Code, Finding, Moment, Note, Step


class Diagnosis(BaseModel):
    """`findings` has the answer first, and `reply` is all of it as text."""

    model_config = ConfigDict(extra="allow")

    findings: list[Finding]
    codes: list[Code]
    notes: list[Note]
    check: Check
    timeline: list[Moment]
    reply: str


class Hit(BaseModel):
    """`local` marks the site's own entries."""

    id: str
    kind: str
    title: str
    gist: str
    local: bool


class Hits(BaseModel):
    entries: list[Hit]


class Message(BaseModel):
    """Lines that show a cause, and what there is to say of those in particular."""

    examples: list[str]
    paragraphs: list[str]
    steps: list[Step]


class Entry(BaseModel):
    entry: Page
    messages: list[Message]


class Scan(BaseModel):
    """`reply` is the report as text. The other keys are those of `condorbot scan --json`."""

    model_config = ConfigDict(extra="allow")

    jobs: int
    reply: str


class Problems(BaseModel):
    """`problems` is empty if the file is sound."""

    problems: list[Problem]
    reply: str
