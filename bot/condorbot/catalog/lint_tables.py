"""The checks of `condorbot lint`, and the words of the languages that it reads."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from condorbot.catalog.compiled import BUILT_IN, compiled
from condorbot.catalog.entries import CATEGORIES
from condorbot.errors import KnowledgeError

if TYPE_CHECKING:
    from condorbot.catalog.yaml_file import Entry

_FOLDER = BUILT_IN / "lint"
_KEYS = ("id", "severity", "why", "fix", "explains", "fact", "source", "fires", "silent")


class LintCheck(NamedTuple):
    """The head of knowledge/lint/submit.yaml explains each key."""

    id: str
    severity: str
    why: str
    fix: str
    explains: tuple[str, ...]
    fact: str
    source: str
    fires: tuple[str, ...]
    silent: tuple[str, ...]


class Language(NamedTuple):
    """`words` are lists, each by its words in lower case. `tables` map a name to its words."""

    words: dict[str, dict[str, str]]
    tables: dict[str, dict[str, tuple[str, ...]]]


@cache
def lint_checks() -> dict[str, LintCheck]:
    names = ("submit.yaml", "dag.yaml")

    def build() -> dict[str, LintCheck]:
        mistakes: list[str] = []
        roots = [_root(name, mistakes, ("checks",)) for name in names]
        checks = [_check(entry) for root in roots for entry in root.entries("checks", _KEYS)]
        if mistakes:
            raise KnowledgeError(mistakes)
        return {check.id: check for check in checks}

    return compiled("lint-checks", [_FOLDER / name for name in names], build)


@cache
def language() -> Language:
    def build() -> Language:
        mistakes: list[str] = []
        root = _root("language.yaml", mistakes, ())
        words = {
            name: {word.lower(): word for word in " ".join(texts).split()}
            for name, texts in root.table("words").items()
        }
        tables = {name: root.table(name) for name in root.nodes if name != "words"}
        if mistakes:
            raise KnowledgeError(mistakes)
        return Language(words, tables)

    return compiled("lint-language", [_FOLDER / "language.yaml"], build)


def _root(name: str, mistakes: list[str], sections: tuple[str, ...]) -> Entry:
    from condorbot.catalog.yaml_file import read_yaml  # a start that finds them compiled skips YAML

    text = (_FOLDER / name).read_text("utf-8")
    if root := read_yaml(text, f"knowledge/lint/{name}", mistakes, sections):
        return root
    raise KnowledgeError(mistakes)


def _check(entry: Entry) -> LintCheck:
    explains = entry.texts("explains")
    for category in set(explains).difference(CATEGORIES):
        entry.complain(f"there is no category `{category}`", "explains")
    return LintCheck(
        id=entry.text("id", required=True),
        severity=entry.choice("severity", ("error", "warning")),
        why=entry.text("why", required=True),
        fix=entry.text("fix"),
        explains=explains,
        fact=entry.text("fact"),
        source=entry.text("source", required=True),
        fires=entry.texts("fires", required=True),
        silent=entry.texts("silent", required=True),
    )
