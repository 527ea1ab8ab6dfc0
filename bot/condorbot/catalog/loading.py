"""Read knowledge files. A start that finds them compiled never imports this."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from condorbot.catalog import parsing
from condorbot.catalog.compiled import BUILT_IN
from condorbot.catalog.entries import Advice, Cause, Guide, Message
from condorbot.catalog.rulebook import RuleBook
from condorbot.catalog.yaml_file import Entry, read_yaml
from condorbot.errors import InputError, KnowledgeError
from condorbot.paste import decode
from condorbot.regex import regex

FORMAT = "1"
_RULE_SECTIONS = ("format", "messages", "causes", "advice", "guides", "pages_address")
# What copying an entry from a web page or a chat brings along.
_FROM_A_PAGE = regex(r"(?m)\u00a0|^```\w*")


@dataclass(slots=True)
class Rules:
    """What some rule files hold, and every mistake in them."""

    local: bool
    messages: list[Message] = field(default_factory=list)
    causes: dict[str, Cause] = field(default_factory=dict)
    advice: list[Advice] = field(default_factory=list)
    guides: dict[str, Guide] = field(default_factory=dict)
    pages_address: str = ""
    mistakes: list[str] = field(default_factory=list)

    def read(self, text: str, file: str) -> None:
        root = read_yaml(text, file, self.mistakes, _RULE_SECTIONS)
        if root is None:
            return
        if root.text("format") not in ("", FORMAT):
            root.complain(f"this release reads format {FORMAT} only: upgrade condorbot", "format")
            return
        self.messages += map(parsing.message, root.entries("messages", parsing.KEYS["messages"]))
        self.advice += map(parsing.advice, root.entries("advice", parsing.KEYS["advice"]))
        for entry in root.entries("causes", parsing.KEYS["causes"]):
            self._add_cause(entry)
        for entry in root.entries("guides", parsing.KEYS["guides"]):
            guide = parsing.guide(entry)._replace(local=self.local)
            if earlier := self.guides.get(guide.id):
                entry.complain(f"the id `{guide.id}` is already used at {earlier.place}", "id")
            self.guides[guide.id] = guide
        for address in parsing.addresses(root, "pages_address"):
            if self.pages_address:
                root.complain("`pages_address` is given twice", "pages_address")
            self.pages_address = address

    def _add_cause(self, entry: Entry) -> None:
        cause, messages = parsing.cause(entry, local=self.local)
        if earlier := self.causes.get(cause.id):
            entry.complain(f"the id `{cause.id}` is already used at {earlier.place}", "id")
        self.causes[cause.id] = cause
        self.messages += messages

    def book(self) -> RuleBook:
        """Raises KnowledgeError. Entries are sorted, so that their order in files tells nothing."""
        if self.mistakes:
            raise KnowledgeError(list(dict.fromkeys(self.mistakes)))
        messages = sorted(self.messages, key=_most_fixed_text_first)
        causes = dict(sorted(self.causes.items()))
        for name in {message.cause for message in messages} & causes.keys():
            if name not in causes[name].when:
                causes[name] = replace(causes[name], when=(*causes[name].when, name))
        return RuleBook(messages, causes)


def _most_fixed_text_first(message: Message) -> tuple[int, list[str], tuple[str, ...]]:
    weight = max(pattern.weight for pattern in message.patterns)
    return -weight, [pattern.source for pattern in message.patterns], message.facts


def built_in_rules(files: Iterable[str]) -> Rules:
    rules = Rules(local=False)
    for path in map(Path, files):
        rules.read(path.read_text("utf-8"), _named(path))
    return rules


def site_rules(folder: Path, files: Iterable[str]) -> Rules:
    rules = Rules(local=True)
    if not folder.is_dir():
        rules.mistakes.append(f"{folder}: no such folder")
    for path in map(Path, filter(is_yaml, files)):
        try:
            rules.read(_FROM_A_PAGE.sub(" ", decode(path.read_bytes())), str(path))
        except (OSError, InputError) as error:
            rules.mistakes.append(f"{path}:1: cannot be read: {error}")
    return rules


def is_yaml(file: str) -> bool:
    return file.lower().endswith((".yaml", ".yml"))


def site_files(folder: Path) -> Iterator[str]:
    """All but the hidden ones."""
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        paths = (os.path.join(parent, name) for name in sorted(files) if not name.startswith("."))
        yield from map(os.path.normpath, paths)


def table(files: Iterable[str], section: str) -> list[Any]:
    """The entries of built-in files that hold one list each. Raises KnowledgeError."""
    mistakes: list[str] = []
    rows: list[object] = []
    for path in map(Path, files):
        if root := read_yaml(path.read_text("utf-8"), _named(path), mistakes, (section,)):
            rows += map(parsing.TABLES[section], root.entries(section, parsing.KEYS[section]))
    if mistakes:
        raise KnowledgeError(mistakes)
    return rows


def _named(path: Path) -> str:
    return f"knowledge/{path.relative_to(BUILT_IN).as_posix()}"
