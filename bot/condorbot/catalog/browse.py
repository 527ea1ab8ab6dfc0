"""Find the pages that a name, a number, a message or some words lead to."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from condorbot.catalog.catalog import Catalog
from condorbot.catalog.entries import signed
from condorbot.catalog.index import Hit
from condorbot.catalog.pages import Page, pages, pages_by_key
from condorbot.catalog.search import GUIDES, REFERENCE, SITE, Text, search_of
from condorbot.regex import regex

LEAST_COVERAGE = 0.45
SITE_ADVANTAGE = 1.3
# A few words are a number's look-up; more are a pasted message or a question.
MOST_WORDS_AROUND_A_NUMBER = 5
_NUMBER = regex(r"(?i)(?<![\w.])(?:0x[0-9a-f]{1,8}|-?\d{1,10})(?![\w]|\.\d)")


def search(catalog: Catalog, query: str, limit: int = 20) -> list[Page]:
    """The entry of that name, the cause of that message, codes of that number, then by words."""
    finder, known = search_of(catalog), pages_by_key(catalog)
    hits = finder.hits(finder.query([Text(query)]), (GUIDES, REFERENCE, SITE), max(limit, 60))
    fitting = sorted((hit for hit in hits if hit.coverage >= LEAST_COVERAGE), key=_merit)
    keys = [
        *_named(catalog, query.strip()),
        *_shown_by(catalog, query),
        *_numbered(catalog, query),
        *((hit.kind, hit.id) for hit in fitting),
    ]
    return [known[key] for key in dict.fromkeys(keys) if key in known][:limit]


def _merit(hit: Hit) -> float:
    return -hit.score * hit.coverage * (SITE_ADVANTAGE if hit.local else 1)


def _named(catalog: Catalog, name: str) -> Iterator[tuple[str, str]]:
    alike = [
        key for key, found in pages_by_key(catalog).items() if name.lower() in _names(key, found)
    ]
    yield from sorted(alike, key=lambda key: key[1] != name)
    if term := catalog.terms_by_name.get(name.lower()):
        yield "term", term.name
    for code in catalog.codes_by_name.get(name.lower(), ()):
        yield "code", f"{code.kind}:{code.value}"


def _names(key: tuple[str, str], found: Page) -> tuple[str, str]:
    return key[1].lower(), found.id.lower()


def _numbered(catalog: Catalog, query: str) -> list[tuple[str, str]]:
    """Where the words pick no table, numbers.yaml has the likeliest first."""
    written = _NUMBER.findall(query)
    if len(written) != 1 or len(query.split()) > MOST_WORDS_AROUND_A_NUMBER:
        return []
    value = signed(int(written[0], 16 if "x" in written[0].lower() else 10))
    asked = _senses(catalog, _NUMBER.sub(" ", query))
    shared = {kind.id: len(asked & _senses(catalog, kind.label)) for kind in catalog.kinds.values()}
    tables = sorted(
        (kind for kind in shared if shared[kind] or not asked), key=lambda k: -shared[k]
    )
    return [("code", f"{kind}:{value}") for kind in tables]


def _senses(catalog: Catalog, text: str) -> set[str]:
    words = (each.word for each in search_of(catalog).query([Text(text)]).words)
    return {key for word in words for key in (word.stem, *word.senses)}


def _shown_by(catalog: Catalog, text: str) -> Iterator[tuple[str, str]]:
    yield from (("cause", name) for name in _examples(catalog).get(" ".join(text.split()), ()))
    for line in text.splitlines()[:20]:
        for match in catalog.matches(" ".join(line.split()), anywhere=True):
            if match.message.cause and not match.message.generic:
                yield "cause", match.message.cause


@lru_cache(maxsize=4)
def _examples(catalog: Catalog) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for each in pages(catalog):
        if each.example:
            found.setdefault(" ".join(each.example.split()), []).append(each.id)
    return found
