"""The built-in knowledge with a site's own over it. Each table loads when first asked for."""

from __future__ import annotations

import os
import zlib
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from condorbot.catalog.compiled import BUILT_IN, Shelf, compiled, files_in, stamp_of
from condorbot.catalog.entries import (
    Cause,
    CodeEntry,
    CodeKind,
    Cue,
    Guide,
    Message,
    Route,
    Speaker,
    Subcodes,
    SubjectWording,
    Term,
    Topic,
)
from condorbot.catalog.matcher import Matcher
from condorbot.catalog.patterns import Pattern
from condorbot.catalog.resemblance import Resemblances
from condorbot.catalog.rulebook import RuleBook
from condorbot.catalog.subjects import Subject, Subjects, Unknown
from condorbot.catalog.wording import fill, fill_step
from condorbot.model import Step
from condorbot.regex import PROGRAMS, constant_programs

if TYPE_CHECKING:
    from condorbot.catalog.site_pages import SitePages

T = TypeVar("T")


class Match(NamedTuple):
    message: Message
    pattern: Pattern
    fields: dict[str, str]


def load_knowledge(folder: Path | str | None = None) -> Catalog:
    """The built-in knowledge, with a site's own from `folder`. Raises KnowledgeError."""
    return Catalog(_built_in_rules(), Path(folder)) if folder else _built_in()


@cache
def _built_in() -> Catalog:
    return Catalog(_built_in_rules())


@cache
def _built_in_rules() -> RuleBook:
    files = files_in(BUILT_IN / "rules")

    def build() -> RuleBook:
        from condorbot.catalog.loading import built_in_rules

        return built_in_rules(files).book()

    PROGRAMS.update(compiled("regexes", [], constant_programs))
    return compiled("rules", files, build)


def _read_table(files: list[str], section: str) -> list[Any]:
    from condorbot.catalog.loading import table

    return table(files, section)


@cache
def _table(name: str, section: str) -> list[Any]:
    """`name` is a file in knowledge/, or a folder of them."""
    path = BUILT_IN / name
    files = [str(path)] if path.suffix else files_in(path)
    return compiled(name, files, lambda: _read_table(files, section))


@cache
def _code_tables() -> Shelf[str, Shelf[int, list[CodeEntry]]]:
    files = files_in(BUILT_IN / "codes")

    def build() -> Shelf[str, Shelf[int, list[CodeEntry]]]:
        tables: dict[str, dict[int, list[CodeEntry]]] = {}
        for code in _read_table(files, "codes"):
            tables.setdefault(code.kind, {}).setdefault(code.value, []).append(code)
        return Shelf({kind: Shelf(table) for kind, table in tables.items()})

    return compiled("codes", files, build)


@cache
def _guides() -> Shelf[str, Guide]:
    files = files_in(BUILT_IN / "guides")
    return compiled(
        "guides", files, lambda: Shelf({guide.id: guide for guide in _read_table(files, "guides")})
    )


@cache
def _names(kind: str) -> dict[str, str]:
    lines = (BUILT_IN / "names" / f"{kind}.txt").read_text("utf-8").splitlines()
    return {name.lower(): name for name in lines if name[:1] not in "#"}


class Catalog:
    """`site` is the folder of the site's own knowledge. Of a trial's, nothing is kept."""

    def __init__(self, built_in: RuleBook, site: Path | None = None) -> None:
        self.site = site
        self._books = [built_in]
        self._overlay: dict[str, Cause] = {}
        self._replaced: set[str] = set()
        self._causes_of: dict[str, list[Cause]] = {}
        self.causes: Mapping[str, Cause] = ChainMap(self._overlay, built_in.causes)  # type: ignore[arg-type]
        self.site_causes: list[Cause] = []
        self.site_guides: dict[str, Guide] = {}
        self.pages_address = ""
        self._site_files: list[str] = []
        self._site_stamp = ""
        self.is_trial = False
        if site:
            self._add_site(site)

    def __reduce__(self) -> tuple[object, tuple[Path | None]]:
        """Another process loads its own."""
        return load_knowledge, (self.site,)

    def _add_site(self, site: Path) -> None:
        from condorbot.catalog.loading import site_files, site_rules
        from condorbot.catalog.references import unknown_names

        self._site_files = list(site_files(site))
        # Taken now, so that all that is compiled later belongs together, whatever is edited.
        self._site_stamp = stamp_of(filter(os.path.exists, self._site_files))
        rules, built_in = site_rules(site, self._site_files), self._books[0]
        rules.mistakes += unknown_names(rules, built_in, self.derived_facts, self.kinds)
        book = rules.book()
        self._books.insert(0, book)
        self._overlay |= book.causes
        self.site_causes = [cause for cause in book.causes.values() if cause.rank != "remark"]
        self.site_guides, self.pages_address = rules.guides, rules.pages_address
        # A cause with a built-in id replaces that cause, and its patterns unless it asks for them.
        self._replaced = {name for name, cause in rules.causes.items() if not cause.keeps_patterns}
        for extra in rules.advice:
            name = extra.cause if extra.cause in self.causes else built_in.renamed[extra.cause]
            cause = self.causes[name]
            self._overlay[name] = replace(
                cause,
                explanation=cause.explanation + extra.explanation,
                steps=cause.steps + extra.steps,
                links=extra.links + cause.links,
            )

    def compiled_for_site(self, name: str, build: Callable[[], T], also: Iterable[Path] = ()) -> T:
        """Built again only when a file in the site's folder, or one of `also`, has changed."""
        if self.is_trial:
            return build()
        folder = zlib.crc32(os.fsencode(os.path.abspath(self.site or "")))
        return compiled(f"site-{folder:08x}-{name}", also, build, site=self._site_stamp)

    def compiled_from_rules(self, name: str, build: Callable[[], T], module: str) -> T:
        """Built again only when the knowledge, or the `module` that builds it, has changed."""
        sources = [
            Path(file) for file in (module, *files_in(BUILT_IN), *files_in(BUILT_IN / "rules"))
        ]
        return (
            self.compiled_for_site(name, build, sources)
            if self.site
            else compiled(name, sources, build)
        )

    @cached_property
    def site_pages(self) -> SitePages:
        from condorbot.catalog.loading import is_yaml
        from condorbot.catalog.site_pages import read_pages

        files = [file for file in self._site_files if not is_yaml(file)]
        return self.compiled_for_site("pages", lambda: read_pages(self.site or Path(), files))

    @cached_property
    def guides(self) -> Mapping[str, Guide]:
        return ChainMap(self.site_guides, _guides())  # type: ignore[arg-type]

    def guide_paragraphs(self, guide: Guide, fields: Mapping[str, str]) -> tuple[str, ...]:
        since = guide.since and self.phrase("guide-since", {"since": guide.since}).text
        texts = (guide.answer, *guide.explanation, guide.trap, since)
        return tuple(filter(None, (fill(text, fields) for text in texts)))

    @property
    def synonyms(self) -> list[tuple[str, ...]]:
        return _table("synonyms.yaml", "synonyms")

    def _holds(self, book: RuleBook, message: Message) -> bool:
        return message.cause not in self._replaced or book is not self._books[-1]

    @cached_property
    def messages(self) -> list[Message]:
        return [
            message
            for book in self._books
            for message in book.messages.values()
            if self._holds(book, message)
        ]

    def matches(self, text: str, *, anywhere: bool = False) -> list[Match]:
        """The messages in a line. With `anywhere`, it may have a prefix that we do not know."""
        return [
            Match(message, pattern, fields | message.sets)
            for book in self._books
            for index, pattern, fields in book.line_matcher.matches(text, anywhere=anywhere)
            if self._holds(book, message := book.messages[index])
        ]

    def resembled(self, text: str) -> Message | None:
        """The built-in message that a line nearly is."""
        number = self._resemblances.nearest(text)
        book = self._books[-1]
        message = None if number is None else book.messages[number]
        return message if message and self._holds(book, message) else None

    @cached_property
    def _resemblances(self) -> Resemblances:
        messages = self._books[-1].messages
        return compiled(
            "resemblances", files_in(BUILT_IN / "rules"), lambda: Resemblances(messages)
        )

    def subject_of(self, lines: Sequence[Unknown]) -> Subject | None:
        """The category of the built-in messages that some lines are like."""
        return self._subjects.of(lines) if lines else None

    def general_meaning(self, number: int) -> str:
        """What a built-in message means, with none of its values."""
        from condorbot.catalog.page_wording import for_page

        book = self._books[-1]
        message = book.messages[number]
        texts = (
            message.wording.summary or book.causes[message.cause].summary,
            *message.wording.says,
        )
        return " ".join(map(for_page, texts))

    @cached_property
    def _subjects(self) -> Subjects:
        book = self._books[-1]
        files = files_in(BUILT_IN / "rules")
        return compiled("subjects", files, lambda: Subjects(book.messages, book.causes))

    @cached_property
    def subjects(self) -> dict[str, SubjectWording]:
        return dict(_table("subjects.yaml", "subjects"))

    def setting_matches(self, name: str, value: str) -> Iterator[Match]:
        """The messages that an attribute, or a line of a submit or configuration file, is."""
        for book in self._books:
            for index, pattern in book.attribute_patterns.get(name.lower(), ()):
                fields = pattern.fields_in(f"{name} = {value}")
                if fields is not None and self._holds(book, message := book.messages[index]):
                    yield Match(message, pattern, fields | message.sets)

    def setting_patterns(self, name: str) -> list[Pattern]:
        books = (book.attribute_patterns.get(name.lower(), ()) for book in self._books)
        return [pattern for patterns in books for _, pattern in patterns]

    def knows_setting(self, name: str) -> bool:
        return any(name in book.attribute_patterns for book in self._books)

    def causes_of(self, fact: str) -> list[Cause]:
        """The causes that a fact can set off."""
        if fact not in self._causes_of:
            names = " ".join(book.causes_by_fact.get(fact, "") for book in self._books).split()
            causes = (self.causes[name] for name in dict.fromkeys(names))
            self._causes_of[fact] = [cause for cause in causes if fact in cause.when]
        return self._causes_of[fact]

    @cached_property
    def derived_facts(self) -> set[str]:
        return set(_table("derived-facts.yaml", "facts"))

    @cached_property
    def roles(self) -> dict[str, frozenset[str]]:
        """The facts that have each role."""
        return dict(_table("roles.yaml", "roles"))

    @cached_property
    def speakers(self) -> dict[str, Speaker]:
        return {name: row for row in _table("speakers.yaml", "speakers") for name in row.names}

    @cached_property
    def subcodes(self) -> dict[str, Subcodes]:
        return {code: row for row in _table("subcodes.yaml", "subcodes") for code in row.under}

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The word in cues.yaml that each other way of saying it stands for."""
        rows = _table("spellings.yaml", "spellings")
        return {other: word for word, others in rows for other in others}

    @cached_property
    def kinds(self) -> dict[str, CodeKind]:
        return {kind.id: kind for kind in _table("numbers.yaml", "kinds")}

    @cached_property
    def kinds_by_field(self) -> dict[str, str]:
        return {kind.replace("-", "_"): kind for kind in self.kinds}

    def codes(self, kind: str) -> Mapping[int, list[CodeEntry]]:
        return _code_tables().get(kind) or {}

    @cached_property
    def codes_by_name(self) -> dict[str, list[CodeEntry]]:
        found: dict[str, list[CodeEntry]] = {}
        for kind in self.kinds:
            for entries in self.codes(kind).values():
                for entry in entries:
                    for name in filter(None, (entry.name, *entry.aliases)):
                        found.setdefault(name.lower(), []).append(entry)
        return found

    @property
    def cues(self) -> list[Cue]:
        return _table("cues.yaml", "cues")

    @property
    def topics(self) -> list[Topic]:
        return _table("topics.yaml", "topics")

    @cached_property
    def topic_matcher(self) -> Matcher[Topic]:
        def build() -> Matcher[Topic]:
            return Matcher([(topic, topic.patterns) for topic in self.topics])

        return compiled("topic-matcher", [BUILT_IN / "topics.yaml"], build)

    @cached_property
    def intent_matcher(self) -> Matcher[str]:
        files = [str(BUILT_IN / "intents.yaml")]
        return compiled("intents", files, lambda: Matcher(_read_table(files, "intents")))

    @cached_property
    def next_steps(self) -> dict[str, Step]:
        """For each category, what to fetch when an answer did not help."""
        rows = _table("next-steps.yaml", "next_steps")
        return {category: step for categories, step in rows for category in categories}

    @cached_property
    def python_steps(self) -> dict[str, str]:
        return dict(_table("python-steps.yaml", "python_steps"))

    @property
    def terms(self) -> list[Term]:
        return _table("terms", "terms")

    @cached_property
    def terms_by_name(self) -> dict[str, Term]:
        by_alias = {alias.lower(): term for term in self.terms for alias in term.aliases}
        return by_alias | {term.name.lower(): term for term in self.terms}

    @property
    def routes(self) -> list[Route]:
        return _table("routes.yaml", "routes")

    @cached_property
    def policy_templates(self) -> dict[str, dict[str, str]]:
        """What each `use POLICY : NAME` sets."""
        return dict(_table("policy-templates.yaml", "templates"))

    def names(self, kind: str) -> dict[str, str]:
        """A word list from `names/`, by each word in lower case."""
        return _names(kind)

    @cached_property
    def phrases(self) -> dict[str, Step]:
        return dict(_table("phrases.yaml", "phrases"))

    def phrase(self, name: str, fields: Mapping[str, str] | None = None) -> Step:
        return fill_step(self.phrases[name], fields or {}) or Step("")
