"""The knowledge as pages, for people to list, read and search."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz

from condorbot.catalog import numbers
from condorbot.catalog.catalog import Catalog
from condorbot.catalog.wording import fill, fill_step
from condorbot.model import Step

_ANY_JOB = {"Job": "The job", "the_job": "the job", "fate": "was stopped"}
_CLOSE_ENOUGH = 85
_MOST_WORDS = 12


@dataclass(frozen=True, slots=True)
class Page:
    id: str
    kind: str
    title: str
    paragraphs: tuple[str, ...]
    steps: tuple[Step, ...]
    example: str
    links: tuple[str, ...]


def pages(catalog: Catalog) -> list[Page]:
    return list(_pages_by_id(catalog).values())


def page(catalog: Catalog, name: str) -> Page | None:
    return _pages_by_id(catalog).get(name.lower())


def search(catalog: Catalog, query: str, limit: int = 20) -> list[Page]:
    """Pages that have every word of the query; a word may be misspelt in the id or title."""
    words = _words(query)[:_MOST_WORDS]
    scored = []
    for candidate in pages(catalog):
        heading = _words(f"{candidate.id} {candidate.title}")
        body = " ".join((*candidate.paragraphs, candidate.example)).lower()
        scores = [_score(word, heading, body) for word in words]
        if scores and all(scores):
            exact = candidate.id.lower() == query.strip().lower()
            scored.append(
                (exact, sum(scores), fuzz.ratio(query.lower(), candidate.id.lower()), candidate)
            )
    scored.sort(key=lambda row: row[:3], reverse=True)
    return [row[3] for row in scored[:limit]]


def _score(word: str, heading: list[str], body: str) -> int:
    if word in heading:
        return 4
    if word.lstrip("-").isdecimal():
        return 0
    if any(known.startswith(word) or fuzz.ratio(word, known) >= _CLOSE_ENOUGH for known in heading):
        return 2
    return word in body


def _words(text: str) -> list[str]:
    return re.findall(r"(?<![a-z0-9])-\d+|[a-z0-9]+", text.lower())


@lru_cache(maxsize=4)
def _pages_by_id(catalog: Catalog) -> dict[str, Page]:
    return {found.id.lower(): found for found in _all_pages(catalog)}


def _all_pages(catalog: Catalog) -> Iterator[Page]:
    for cause in catalog.causes.values():
        if cause.rank != "remark":
            paragraphs = _texts(fill(text, _ANY_JOB) for text in cause.explanation)
            title, steps = fill(cause.summary, _ANY_JOB), _steps(cause.steps)
            yield Page(
                cause.id,
                "cause",
                title,
                paragraphs,
                steps,
                "".join(cause.examples[:1]),
                cause.links,
            )
    for kind in catalog.kinds:
        for entries in catalog.codes(kind).values():
            for position, code in enumerate(entries):
                name = f"{kind}:{code.value}" + (f"/{code.under[0]}" if position else "")
                versions = f"Versions: {code.versions}." if code.versions else ""
                paragraphs = _texts((code.meaning, code.detail, versions))
                title = numbers.capitalised(numbers.title(catalog, code))
                yield Page(name, "code", title, paragraphs, _steps(code.steps), "", ())
    for term in catalog.terms:
        paragraphs = _texts((term.meaning, term.detail))
        yield Page(term.name, "term", term.name, paragraphs, _steps(term.steps), "", (term.link,))


def _texts(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, texts))


def _steps(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(filter(None, (fill_step(step, _ANY_JOB) for step in steps)))
