"""What the model is sent: the task, notes from the search, our own reading, and the excerpt."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from condorbot.catalog import Catalog, browse
from condorbot.catalog.pages import Page
from condorbot.model import Answer, Finding, Step
from condorbot.opinion.excerpt import Excerpt, Section
from condorbot.opinion.knowledge import model_knowledge
from condorbot.opinion.merging import may_be_replaced

MOST_NOTES = 5
MOST_QUERIES = 8
LONGEST_QUERY = 300
LONGEST_NOTE = 900
LONGEST_FINDING = 2500
MOST_FINDINGS = 4
MOST_CODES = 8
_SENDERS = {"asker": "the asker", "bot": "the helpdesk's bot", "other": "somebody else"}


class Prompt(NamedTuple):
    system: str
    user: str


def prompt_for(answer: Answer, excerpt: Excerpt, catalog: Catalog) -> Prompt:
    wording = model_knowledge("prompt")
    system = wording["task"].format(
        programs=", ".join(model_knowledge("safety")["commands"]),
        categories="\n".join(f"{name}: {about}" for name, about in wording["categories"].items()),
    )
    codes = (
        f"{code.label} {code.value} {code.name}".strip() + f": {code.meaning}"
        for code in answer.codes[:MOST_CODES]
    )
    blocks = {
        "Notes": "\n\n".join(map(_note, _pages_for(answer, excerpt, catalog))),
        "The reader's findings": "\n".join(_findings(answer.findings)) or "It found nothing.",
        "Codes in the paste": "\n".join(codes),
        "The paste": "\n".join(row for each in excerpt.sections for row in _rows(each, excerpt)),
        "Your reply": wording["replacing" if may_be_replaced(answer) else "adding"],
    }
    return Prompt(system, "\n\n".join(f"# {name}\n{text}" for name, text in blocks.items() if text))


def _rows(section: Section, excerpt: Excerpt) -> Iterator[str]:
    """Every line of the paste has its number before it, so none can pass for a heading of ours."""
    if not (numbers := excerpt.shown(section)):
        return
    what = f"file {section.name[:80]!r}" if section.name else "message"
    yield f"## {'Newest' if section.newest else 'Earlier'} {what} from {_SENDERS[section.role]}"
    last = section.first - 1
    for number in (*numbers, section.last + 1):
        if excerpt.has_text_in(range(last + 1, number)):
            yield f"(lines {last + 1} to {number - 1} left out)"
        if number <= section.last:
            yield f"{number}| {excerpt.lines[number]}"
        last = number


def _findings(findings: tuple[Finding, ...]) -> Iterator[str]:
    for position, found in enumerate(findings[:MOST_FINDINGS], 1):
        lines = ", ".join(str(row.line) for row in found.evidence) or "none"
        rows = [
            f"{position}. ({found.category}, {found.confidence}; lines {lines}) {found.summary}"
        ]
        if position == 1:
            rows += [*found.explanation, *_steps(found.steps), *found.links]
        yield "\n".join(rows)[:LONGEST_FINDING]


def _note(page: Page) -> str:
    body = "\n".join([*page.paragraphs, *_steps(page.steps)])[:LONGEST_NOTE]
    own = " (this site's own)" if page.local else ""
    return "\n".join(filter(None, [f"## {page.title}{own}", body, *page.links[:1]]))


def _steps(steps: Iterable[Step]) -> Iterator[str]:
    return (f"- {step.text} {step.command}".strip() for step in steps)


def _pages_for(answer: Answer, excerpt: Excerpt, catalog: Catalog) -> list[Page]:
    """The best for each query in turn, since a search for the whole paste would fit no page."""
    queries = list(dict.fromkeys(_queries(answer, excerpt)))[:MOST_QUERIES]
    results = [browse.search(catalog, query[:LONGEST_QUERY], 3) for query in queries]
    given = {finding.cause for finding in answer.findings}
    pages = {page.id: page for row in zip_longest(*results) for page in row if page}
    return [page for name, page in pages.items() if name not in given][:MOST_NOTES]


def _queries(answer: Answer, excerpt: Excerpt) -> Iterator[str]:
    newest = sorted((each for each in excerpt.sections if each.newest), key=lambda each: each.name)
    lines = [excerpt.lines[number] for section in newest for number in excerpt.shown(section)]
    sentences = [
        sentence
        for line in lines
        for sentence in re.split(r"(?<=[.?!])\s+", line.strip())
        if len(sentence.split()) > 2
    ]
    yield " ".join(lines)
    yield from [sentence for sentence in sentences if sentence.endswith("?")][-2:]
    for first in answer.findings[:1]:
        yield from (row.text for row in first.evidence[:2])
        yield from [first.summary] * (first.category != "undetermined")
    yield from sentences
