"""The knowledge as pages, for people to list, read and search."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from condorbot.catalog import numbers
from condorbot.catalog.catalog import Catalog
from condorbot.catalog.entries import Guide, signed
from condorbot.catalog.index import Hit
from condorbot.catalog.search import ANY_JOB, GUIDES, REFERENCE, SITE, Text, codes_by_id, search_of
from condorbot.catalog.wording import fill, fill_step
from condorbot.model import Step
from condorbot.regex import regex

KINDS = ("guide", "page", "cause", "code", "term")
LEAST_COVERAGE = 0.45
SITE_ADVANTAGE = 1.3
# A few words are a number's look-up; more are a pasted message or a question.
MOST_WORDS_AROUND_A_NUMBER = 5
_NUMBER = regex(r"(?i)(?<![\w.])(?:0x[0-9a-f]{1,8}|-?\d{1,10})(?![\w]|\.\d)")


@dataclass(frozen=True, slots=True)
class Page:
    """`local` marks the site's own. `place` is where it is written, if that is one place.

    `audience` is a guide's: user or admin. A guide's or a cause's `topic` is its file's name.
    """

    id: str
    kind: str
    title: str
    paragraphs: tuple[str, ...]
    steps: tuple[Step, ...]
    example: str
    links: tuple[str, ...]
    local: bool = False
    place: str = ""
    audience: str = ""
    topic: str = ""


def pages(catalog: Catalog) -> list[Page]:
    return list(_pages(catalog).values())


def page(catalog: Catalog, name: str) -> Page | None:
    """By its id, in any letter case if no id has just this one."""
    alike = [found for found in _pages(catalog).values() if found.id.lower() == name.lower()]
    return max(alike, key=lambda found: found.id == name, default=None)


def search(catalog: Catalog, query: str, limit: int = 20) -> list[Page]:
    """The entry of that name, codes of that number, the cause of that message, then by words."""
    finder, known = search_of(catalog), _pages(catalog)
    hits = finder.hits(finder.query([Text(query)]), (GUIDES, REFERENCE, SITE), max(limit, 60))
    fitting = sorted((hit for hit in hits if hit.coverage >= LEAST_COVERAGE), key=_merit)
    keys = [
        *_named(catalog, query.strip()),
        *_numbered(catalog, query),
        *_shown_by(catalog, query),
        *((hit.kind, hit.id) for hit in fitting),
    ]
    return [known[key] for key in dict.fromkeys(keys) if key in known][:limit]


def _merit(hit: Hit) -> float:
    return -hit.score * hit.coverage * (SITE_ADVANTAGE if hit.local else 1)


def _named(catalog: Catalog, name: str) -> Iterator[tuple[str, str]]:
    alike = [key for key, found in _pages(catalog).items() if name.lower() in _names(key, found)]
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


@lru_cache(maxsize=4)
def _pages(catalog: Catalog) -> dict[tuple[str, str], Page]:
    """By kind and name. A page whose name is taken has its kind before it, as in term:claim."""
    found: dict[tuple[str, str], Page] = {}
    taken: set[str] = set()
    for each in _all_pages(catalog):
        name = f"{each.kind}:{each.id}" if each.id in taken else each.id
        found[each.kind, each.id] = replace(each, id=name)
        taken.add(name)
    return found


def _all_pages(catalog: Catalog) -> Iterator[Page]:
    shown_by = {m.cause: m.examples for m in reversed(catalog.messages) if m.examples}
    for cause in catalog.causes.values():
        if cause.rank != "remark":
            paragraphs = _texts(fill(text, ANY_JOB) for text in cause.explanation)
            title, steps = fill(cause.summary, ANY_JOB), _steps(cause.steps)
            example = "".join((cause.examples or shown_by.get(cause.id, ()))[:1])
            written = (cause.local, cause.place, "", _topic(cause.place))
            yield Page(cause.id, "cause", title, paragraphs, steps, example, cause.links, *written)
    for name, code in codes_by_id(catalog):
        versions = f"Versions: {code.versions}." if code.versions else ""
        paragraphs = _texts((code.meaning, code.detail, versions))
        title = numbers.capitalised(numbers.title(catalog, code))
        yield Page(name, "code", title, paragraphs, _steps(code.steps), "", ())
    yield from (_guide_page(guide, catalog) for guide in catalog.guides.values())
    for term in catalog.terms:
        paragraphs = _texts((term.meaning, term.detail))
        yield Page(term.name, "term", term.name, paragraphs, _steps(term.steps), "", (term.link,))
    for passage in catalog.site_pages.passages.values() if catalog.site else ():
        (paragraphs, steps), links = passage.laid_out(), passage.links(catalog.pages_address)
        yield Page(
            passage.id, "page", passage.title, paragraphs, steps, "", links, True, passage.file
        )


def _guide_page(guide: Guide, catalog: Catalog) -> Page:
    paragraphs, steps = catalog.guide_paragraphs(guide, {}), _steps(guide.steps)
    written = (guide.local, guide.place, guide.audience, _topic(guide.place))
    return Page(guide.id, "guide", guide.title, paragraphs, steps, "", guide.links, *written)


def _topic(place: str) -> str:
    return place.rpartition("/")[2].rpartition(".")[0]


def _texts(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, texts))


def _steps(steps: Iterable[Step]) -> tuple[Step, ...]:
    return tuple(filter(None, (fill_step(step, ANY_JOB) for step in steps)))
