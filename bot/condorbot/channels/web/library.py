"""The knowledge base as pages: a search, shelves to browse, and a link for each entry."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from flask import render_template, request, url_for
from flask.typing import ResponseReturnValue

from condorbot.catalog import Catalog
from condorbot.catalog.browse import search
from condorbot.catalog.page_wording import tables
from condorbot.catalog.pages import Page, page, pages, signs

LONGEST_QUERY = 200
MOST_RESULTS = 40
MOST_SUGGESTED = 8
_GROUPS = {
    "site": "Your site",
    "guide": "Guides",
    "cause": "Causes",
    "code": "Codes",
    "term": "Terms",
}


class Shelf(NamedTuple):
    group: str
    label: str
    entries: list[Page]


class Library:
    def __init__(self, knowledge: Catalog) -> None:
        self._knowledge = knowledge
        self._by_id = {each.id: each for each in pages(knowledge)}
        shelves = {
            _key(group, name): Shelf(group, label, [])
            for group, heading in _GROUPS.items()
            for name, label in tables().get(group, {"": heading}).items()
        }
        for each in _in_shelf_order(pages(knowledge)):
            for group, name in _shelves_of(each):
                unlisted = Shelf(group, name.replace("-", " ").capitalize(), [])
                shelves.setdefault(_key(group, name), unlisted).entries.append(each)
        self._shelves = {key: shelf for key, shelf in shelves.items() if shelf.entries}
        used = {shelf.group for shelf in self._shelves.values()}
        self._groups = {group: label for group, label in _GROUPS.items() if group in used}

    def url(self, entry_id: str) -> str:
        """Empty if there is no such entry."""
        return url_for("entry", entry_id=entry_id) if entry_id in self._by_id else ""

    def index(self) -> ResponseReturnValue:
        key = request.args.get("shelf", "")
        if query := request.args.get("q", "").strip()[:LONGEST_QUERY]:
            entries = search(self._knowledge, query, limit=MOST_RESULTS)
            return self._render("knowledge.html", "", query=query, entries=entries)
        if shelf := self._shelves.get(key):
            topic = tables()["guides_beside"].get(key.removeprefix("cause:"))
            guides = _key("guide", topic) if topic else ""
            return self._render("knowledge.html", key, entries=shelf.entries, guides=guides)
        if not key or key in self._groups:
            return self._render("contents.html", key)
        return self._missing("section", key)

    def entry(self, entry_id: str) -> ResponseReturnValue:
        found = self._by_id.get(entry_id) or page(self._knowledge, entry_id)
        if found is None:
            return self._missing("entry", entry_id)
        key = _key(*next(_shelves_of(found)))
        return self._render("entry.html", key, entry=found, signs=signs(self._knowledge, found))

    def _missing(self, what: str, name: str) -> ResponseReturnValue:
        name = name[:LONGEST_QUERY]
        words = name.translate(str.maketrans(":-/", "   "))
        # A number is never a misspelling of another.
        spelt = [] if any(map(str.isdigit, name)) else get_close_matches(name, self._by_id, 3, 0.8)
        found = [*spelt, *(each.id for each in search(self._knowledge, words, MOST_SUGGESTED))]
        entries = [self._by_id[each] for each in dict.fromkeys(found)][:MOST_SUGGESTED]
        return self._render("knowledge.html", "", missing=what, query=words, entries=entries), 404

    def _render(self, template: str, key: str, **values: object) -> str:
        group = self._shelves[key].group if key in self._shelves else key
        return render_template(
            template, groups=self._groups, shelves=self._shelves, group=group, shelf=key, **values
        )


def _shelves_of(entry: Page) -> Iterator[tuple[str, str]]:
    """Each as a group and a name in it, the entry's home first."""
    if entry.local:
        yield "site", ""
    elif entry.kind != "cause":
        yield entry.kind, entry.topic
    if entry.kind == "cause":
        yield "cause", entry.category


def _key(group: str, name: str) -> str:
    return name if group == "code" else f"{group}:{name}".rstrip(":")


def _in_shelf_order(entries: list[Page]) -> list[Page]:
    """The site's own first. A category's main file has its usual causes."""
    per_file = Counter((each.category, each.topic) for each in entries if each.kind == "cause")

    def order(entry: Page) -> tuple[bool, int, str, int]:
        if entry.kind != "cause":
            return not entry.local, 0, entry.id.lower() if entry.kind == "term" else "", 0
        line = int(entry.place.rpartition(":")[2])
        return not entry.local, -per_file[entry.category, entry.topic], entry.topic, line

    return sorted(entries, key=order)
