"""The knowledge base as pages: a search, shelves to browse, and a link for each entry."""

from __future__ import annotations

from collections import defaultdict

from flask import abort, render_template, request, url_for

from condorbot.catalog import Catalog
from condorbot.catalog.browse import Page, page, pages, search

LONGEST_QUERY = 200
MOST_RESULTS = 40
# In the order shown. A kind of code that is not named here goes last, under its own name.
_SHELVES = {
    "cause": "Causes",
    "guide": "Guides",
    "page": "Your site's pages",
    "term": "Terms",
    "hold": "Hold codes",
    "shadow-exit": "Shadow statuses",
    "vacate": "Vacate codes",
    "subcode": "Subcodes",
    "event": "Job events",
    "job-status": "Job statuses",
    "job-exit": "Job exit codes",
    "signal": "Signals",
    "errno": "Linux errors",
    "ntstatus": "Windows exit codes",
    "windows-error": "Windows errors",
    "http": "HTTP statuses",
    "daemon-exit": "Daemon statuses",
    "starter-exit": "Starter statuses",
    "dagman-exit": "DAGMan exit codes",
    "dag-status": "DAG statuses",
    "dag-node-return": "DAG node returns",
    "dag-node-status": "DAG node statuses",
    "error": "Error stack numbers",
    "command": "Daemon commands",
    "universe": "Universes",
}


class Library:
    def __init__(self, knowledge: Catalog) -> None:
        self._knowledge = knowledge
        self._shelves: dict[str, list[Page]] = defaultdict(list)
        for each in pages(knowledge):
            self._shelves[_shelf(each)].append(each)
        self._shelves["term"].sort(key=lambda term: term.id.lower())
        self._ids = {each.id for shelf in self._shelves.values() for each in shelf}
        order = dict.fromkeys([*_SHELVES, *self._shelves])
        self._labels = {key: _SHELVES.get(key, key) for key in order if key in self._shelves}

    def url(self, entry_id: str) -> str:
        """Empty if there is no such entry."""
        return url_for("entry", entry_id=entry_id) if entry_id in self._ids else ""

    def index(self) -> str:
        query = request.args.get("q", "").strip()[:LONGEST_QUERY]
        shelf = "" if query else request.args.get("shelf", next(iter(self._labels)))
        if query:
            entries = search(self._knowledge, query, limit=MOST_RESULTS)
        elif shelf in self._labels:
            entries = self._shelves[shelf]
        else:
            abort(404, "the knowledge base has no such section")
        return self._render("knowledge.html", shelf, query=query, entries=entries)

    def entry(self, entry_id: str) -> str:
        found = page(self._knowledge, entry_id)
        if found is None:
            abort(404, "the knowledge base has no such entry")
        return self._render("entry.html", _shelf(found), entry=found)

    def _render(self, template: str, shelf: str, **values: object) -> str:
        return render_template(
            template, labels=self._labels, shelves=self._shelves, shelf=shelf, **values
        )


def _shelf(entry: Page) -> str:
    return entry.id.partition(":")[0] if entry.kind == "code" else entry.kind
