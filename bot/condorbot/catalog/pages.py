"""Each entry of the knowledge as a page that can be read with no paste beside it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from condorbot.catalog import numbers
from condorbot.catalog import page_wording as wording
from condorbot.catalog.catalog import Catalog
from condorbot.catalog.entries import Cause, CodeEntry, Guide, Message
from condorbot.catalog.search import codes_by_id
from condorbot.model import Step

KINDS = ("guide", "page", "cause", "code", "term")


@dataclass(frozen=True, slots=True)
class Page:
    """`local` marks the site's own. `place` is where it is written, if that is one place.

    `audience` is a guide's: user or admin. A guide's or a cause's `topic` is its file's name, and
    a code's is its kind. `release` says whether releasing a held job helps, and `code` is the kind
    of number whose pages say the rest.
    """

    id: str
    kind: str
    title: str
    paragraphs: tuple[str, ...]
    steps: tuple[Step, ...]
    example: str = ""
    links: tuple[str, ...] = ()
    local: bool = False
    place: str = ""
    audience: str = ""
    topic: str = ""
    category: str = ""
    release: str = ""
    code: str = ""


class Sign(NamedTuple):
    """Lines that show a cause, and what there is to say of those in particular."""

    examples: tuple[str, ...]
    paragraphs: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()


def pages(catalog: Catalog) -> list[Page]:
    return list(pages_by_key(catalog).values())


def page(catalog: Catalog, name: str) -> Page | None:
    """By its id, in any letter case if no id has just this one."""
    alike = [found for found in pages_by_key(catalog).values() if found.id.lower() == name.lower()]
    return max(alike, key=lambda found: found.id == name, default=None)


def signs(catalog: Catalog, found: Page) -> list[Sign]:
    """A cause's messages, those that say the same together. They are slow to word, so on demand."""
    cause = catalog.causes.get(found.id) if found.kind == "cause" else None
    if cause is None:
        return []
    alike: dict[Sign, list[str]] = {}
    for message in _messages_of(cause, catalog):
        summary, says, steps = message.wording
        own = wording.paragraphs((summary, *says), _fields_in_example(message))
        alike.setdefault(Sign((), own, wording.steps(steps)), []).extend(message.examples[:1])
    alike.setdefault(Sign(()), []).extend(cause.examples[:1])
    return [
        sign._replace(examples=tuple(dict.fromkeys(examples)))
        for sign, examples in alike.items()
        if examples or sign.paragraphs
    ]


def _fields_in_example(message: Message) -> dict[str, str]:
    lines = (" ".join(line.split()) for line in "".join(message.examples[:1]).split("\n"))
    found = (pattern.fields_in(line) for line in lines for pattern in message.patterns)
    return next(filter(None, found), {}) | message.sets


def _messages_of(cause: Cause, catalog: Catalog) -> list[Message]:
    """Its own, and those of a fact that is enough by itself to show it."""
    facts = () if cause.conditions or cause.speakers else cause.when
    shared = (each for fact in facts for each in _messages(catalog).get(fact, ()) if not each.cause)
    return [*(each for each in _messages(catalog).get(cause.id, ()) if each.cause), *shared]


@lru_cache(maxsize=4)
def _messages(catalog: Catalog) -> dict[str, list[Message]]:
    found: dict[str, list[Message]] = {}
    for message in sorted(catalog.messages, key=lambda each: (len(each.place), each.place)):
        found.setdefault(message.cause or message.facts[0], []).append(message)
    return found


@lru_cache(maxsize=4)
def pages_by_key(catalog: Catalog) -> dict[tuple[str, str], Page]:
    """By kind and name. A page whose name is taken has its kind before it, as in term:claim."""
    found: dict[tuple[str, str], Page] = {}
    taken: set[str] = set()
    for each in _all_pages(catalog):
        name = f"{each.kind}:{each.id}" if each.id in taken else each.id
        found[each.kind, each.id] = replace(each, id=name)
        taken.add(name)
    return found


def _all_pages(catalog: Catalog) -> Iterator[Page]:
    causes = (cause for cause in catalog.causes.values() if cause.rank != "remark")
    yield from (_cause_page(cause, catalog) for cause in causes)
    yield from (_code_page(name, code, catalog) for name, code in codes_by_id(catalog))
    yield from (_guide_page(guide, catalog) for guide in catalog.guides.values())
    for term in catalog.terms:
        paragraphs, steps = (
            wording.paragraphs((term.meaning, term.detail)),
            wording.steps(term.steps),
        )
        yield Page(term.name, "term", term.name, paragraphs, steps, links=(term.link,))
    for passage in catalog.site_pages.passages.values() if catalog.site else ():
        (paragraphs, steps), links = passage.laid_out(), passage.links(catalog.pages_address)
        yield Page(
            passage.id, "page", passage.title, paragraphs, steps, "", links, True, passage.file
        )


def _cause_page(cause: Cause, catalog: Catalog) -> Page:
    title, rest = wording.first_sentence(wording.for_page(cause.summary))
    if not cause.local:
        title = wording.tables()["titles"].get(cause.id, title)
    paragraphs = tuple(filter(None, (rest, *wording.paragraphs(cause.explanation))))
    if cause.fixed_in:
        paragraphs += (catalog.phrase("fixed-in", {"fixed_in": " and ".join(cause.fixed_in)}).text,)
    steps = wording.steps(cause.steps)
    if not paragraphs and not steps:
        paragraphs = wording.paragraphs([wording.tables()["bare"].get(cause.category, "")])
    examples = [text for each in _messages_of(cause, catalog) for text in each.examples]
    return Page(
        cause.id,
        "cause",
        title,
        paragraphs,
        steps,
        example="".join((cause.examples or examples)[:1]),
        links=cause.links,
        local=cause.local,
        place=cause.place,
        topic=_topic(cause.place),
        category=cause.category,
        release=wording.tables()["release"].get(cause.release, ""),
        code=cause.code,
    )


def _code_page(name: str, code: CodeEntry, catalog: Catalog) -> Page:
    versions = f"Versions: {code.versions}." if code.versions else ""
    title = numbers.capitalised(numbers.title(catalog, code))
    paragraphs = wording.paragraphs((code.meaning, code.detail, versions))
    return Page(name, "code", title, paragraphs, wording.steps(code.steps), topic=code.kind)


def _guide_page(guide: Guide, catalog: Catalog) -> Page:
    return Page(
        guide.id,
        "guide",
        guide.title,
        wording.paragraphs(catalog.guide_paragraphs(guide, {})),
        wording.steps(guide.steps),
        links=guide.links,
        local=guide.local,
        place=guide.place,
        audience=guide.audience,
        topic=_topic(guide.place),
    )


def _topic(place: str) -> str:
    return place.rpartition("/")[2].rpartition(".")[0]
