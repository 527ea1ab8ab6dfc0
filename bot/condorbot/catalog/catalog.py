"""The loaded knowledge. Rules load at once; tables load when first asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from condorbot.catalog import parsing
from condorbot.catalog.entries import (
    Advice,
    Cause,
    CodeEntry,
    Cue,
    Message,
    Route,
    Term,
    Topic,
)
from condorbot.catalog.patterns import Matcher, Pattern
from condorbot.catalog.references import check_references
from condorbot.catalog.wording import fill_step
from condorbot.catalog.yaml_file import Entry, read_yaml
from condorbot.errors import InputError, KnowledgeError
from condorbot.model import Step
from condorbot.paste import decode

T = TypeVar("T")

FORMAT = "1"
_RULE_SECTIONS = ("format", "messages", "causes", "advice")
# What copying an entry from a web page or a chat brings along.
_FROM_A_PAGE = re.compile(r"(?m)\u00a0|^```\w*")
_ATTRIBUTE_PATTERN = re.compile(r"\^(\w+) = ")


def load_knowledge(folder: Path | str | None = None) -> Catalog:
    """The built-in knowledge, with a site's own from `folder`. Raises KnowledgeError."""
    return Catalog(Path(folder)) if folder else _built_in()


@cache
def _built_in() -> Catalog:
    return Catalog(None)


class Catalog:
    def __init__(self, site: Path | None) -> None:
        # importlib.resources would add a tenth to the time that a command takes.
        self._root = Path(import_module("condorbot.knowledge").__path__[0])
        self._code_tables: dict[str, dict[int, list[CodeEntry]]] = {}
        self._name_lists: dict[str, dict[str, str]] = {}
        self.messages: list[Message] = []
        self.causes: dict[str, Cause] = {}
        self.derived_facts = {
            name for entry in self._entries("derived-facts.yaml", "facts") for name in entry.nodes
        }
        self.kinds = {
            kind.id: kind for kind in self._load("numbers.yaml", "kinds", parsing.code_kind)
        }
        self._load_rules(site)

    def _load_rules(self, site: Path | None) -> None:
        mistakes: list[str] = []
        advice: list[Advice] = []
        for file, text, local in self._rule_files(site, mistakes):
            root = read_yaml(text, file, mistakes, _RULE_SECTIONS)
            if root is None:
                continue
            if root.text("format") not in ("", FORMAT):
                root.complain(
                    f"this release reads format {FORMAT} only: upgrade condorbot", "format"
                )
                continue
            self.messages += map(
                parsing.message, root.entries("messages", parsing.KEYS["messages"])
            )
            advice += map(parsing.advice, root.entries("advice", parsing.KEYS["advice"]))
            for entry in root.entries("causes", parsing.KEYS["causes"]):
                self._add_cause(entry, local=local)
        if site:
            mistakes += check_references(
                self.messages, self.causes, advice, self.derived_facts, self.kinds
            )
        if mistakes:
            raise KnowledgeError(list(dict.fromkeys(mistakes)))
        for extra in advice:
            cause = self.causes[extra.cause]
            self.causes[cause.id] = replace(
                cause,
                explanation=cause.explanation + extra.explanation,
                steps=cause.steps + extra.steps,
                links=extra.links + cause.links,
            )

    def _add_cause(self, entry: Entry, *, local: bool) -> None:
        cause = parsing.cause(entry, local=local)
        # A site's cause replaces a built-in one, so that a new built-in id breaks no site.
        if (earlier := self.causes.get(cause.id)) and earlier.local == local:
            entry.complain(f"the id `{cause.id}` is already used at {earlier.place}", "id")
        self.causes[cause.id] = cause
        if "match" in entry.nodes:
            self.messages.append(parsing.message(entry, "id"))

    def _rule_files(
        self, site: Path | None, mistakes: list[str]
    ) -> Iterator[tuple[str, str, bool]]:
        for file in _yaml_files(self._root / "rules"):
            yield f"knowledge/rules/{file.name}", file.read_text("utf-8"), False
        if site is None:
            return
        if not site.is_dir():
            mistakes.append(f"{site}: no such folder")
        for path in sorted(site.rglob("*")):
            hidden = any(part.startswith(".") for part in path.relative_to(site).parts)
            if path.suffix.lower() in (".yaml", ".yml") and not hidden:
                try:
                    yield str(path), _FROM_A_PAGE.sub(" ", decode(path.read_bytes())), True
                except (OSError, InputError) as error:
                    mistakes.append(f"{path}:1: cannot be read: {error}")

    @cached_property
    def line_matcher(self) -> Matcher[Message]:
        return Matcher(
            [
                (message, [p for p in message.patterns if not _ATTRIBUTE_PATTERN.match(p.source)])
                for message in self.messages
            ]
        )

    @cached_property
    def attribute_patterns(self) -> dict[str, list[tuple[Message, Pattern]]]:
        """Patterns that begin `^Name = `, by that name in lower case."""
        found: dict[str, list[tuple[Message, Pattern]]] = {}
        for message in self.messages:
            for pattern in message.patterns:
                if named := _ATTRIBUTE_PATTERN.match(pattern.source):
                    found.setdefault(named[1].lower(), []).append((message, pattern))
        return found

    def setting_matches(self, name: str, value: str) -> Iterator[tuple[Message, dict[str, str]]]:
        for message, pattern in self.attribute_patterns.get(name.lower(), ()):
            if (fields := pattern.fields_in(f"{name} = {value}")) is not None:
                yield message, fields | message.sets

    @cached_property
    def causes_by_fact(self) -> dict[str, list[tuple[int, Cause]]]:
        """The causes that each fact can set off, with their order in the files."""
        found: dict[str, list[tuple[int, Cause]]] = {}
        for order, cause in enumerate(self.causes.values()):
            for fact in cause.when:
                found.setdefault(fact, []).append((order, cause))
        return found

    def codes(self, kind: str) -> dict[int, list[CodeEntry]]:
        if kind not in self._code_tables:
            table: dict[int, list[CodeEntry]] = {}
            if (self._root / "codes" / f"{kind}.yaml").is_file():
                for code in self._load(
                    f"codes/{kind}.yaml", "codes", lambda e: parsing.code(e, kind)
                ):
                    table.setdefault(code.value, []).append(code)
            self._code_tables[kind] = table
        return self._code_tables[kind]

    @cached_property
    def codes_by_name(self) -> dict[str, list[CodeEntry]]:
        found: dict[str, list[CodeEntry]] = {}
        for kind in self.kinds:
            for entries in self.codes(kind).values():
                for entry in entries:
                    for name in filter(None, (entry.name, *entry.aliases)):
                        found.setdefault(name.lower(), []).append(entry)
        return found

    @cached_property
    def cues(self) -> list[Cue]:
        return self._load("cues.yaml", "cues", parsing.cue)

    @cached_property
    def topics(self) -> list[Topic]:
        return self._load("topics.yaml", "topics", parsing.topic)

    @cached_property
    def topic_matcher(self) -> Matcher[Topic]:
        return Matcher([(topic, topic.patterns) for topic in self.topics])

    @cached_property
    def terms(self) -> list[Term]:
        names = [file.name for file in _yaml_files(self._root / "terms")]
        return [
            term for name in names for term in self._load(f"terms/{name}", "terms", parsing.term)
        ]

    @cached_property
    def terms_by_name(self) -> dict[str, Term]:
        by_alias = {alias.lower(): term for term in self.terms for alias in term.aliases}
        return by_alias | {term.name.lower(): term for term in self.terms}

    @cached_property
    def routes(self) -> list[Route]:
        return self._load("routes.yaml", "routes", parsing.route)

    @cached_property
    def policy_templates(self) -> dict[str, dict[str, str]]:
        """What each `use POLICY : NAME` sets."""
        return {
            entry.text("name").upper(): {
                knob: value[0] for knob, value in entry.table("sets").items()
            }
            for entry in self._entries("policy-templates.yaml", "templates")
        }

    def names(self, kind: str) -> dict[str, str]:
        """A word list from `names/`, by each word in lower case."""
        if kind not in self._name_lists:
            lines = (self._root / "names" / f"{kind}.txt").read_text("utf-8").splitlines()
            self._name_lists[kind] = {name.lower(): name for name in lines if name[:1] not in "#"}
        return self._name_lists[kind]

    @cached_property
    def phrases(self) -> dict[str, Step]:
        return dict(
            self._load("phrases.yaml", "phrases", lambda e: (e.text("id"), parsing.step(e)))
        )

    def phrase(self, name: str, fields: Mapping[str, str] | None = None) -> Step:
        return fill_step(self.phrases[name], fields or {}) or Step("")

    def _load(self, file: str, section: str, build: Callable[[Entry], T]) -> list[T]:
        return [build(entry) for entry in self._entries(file, section)]

    def _entries(self, file: str, section: str) -> Iterator[Entry]:
        mistakes: list[str] = []
        text = (self._root / file).read_text("utf-8")
        if root := read_yaml(text, f"knowledge/{file}", mistakes, (section,)):
            yield from root.entries(section, parsing.KEYS.get(section, ()))
        if mistakes:
            raise KnowledgeError(mistakes)


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.suffix == ".yaml")
