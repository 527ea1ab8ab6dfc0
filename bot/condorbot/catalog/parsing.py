"""Build entries from YAML, reporting each mistake."""

from __future__ import annotations

import re
from typing import cast

from condorbot.catalog.entries import (
    CATEGORIES,
    RANKS,
    Advice,
    Cause,
    CodeEntry,
    CodeKind,
    Cue,
    Message,
    Route,
    Term,
    Topic,
)
from condorbot.catalog.patterns import Pattern
from condorbot.catalog.wording import quotes_a_field
from condorbot.catalog.yaml_file import Entry
from condorbot.model import Confidence, Step

_MATCH_KEYS = {"match", "also", "set", "log", "phase", "label", "context", "generic"}
_WORDING_KEYS = {"explanation", "steps", "links"}
_EXAMPLE_KEYS = {"example", "near_miss"}
KEYS = {
    "messages": {"fact"} | _MATCH_KEYS | _EXAMPLE_KEYS,
    "causes": {"id", "category", "confidence", "rank", "summary", "release", "code", "beside"}
    | {"when", "with", "without", "where", "needs", "unless", "shows", "explains"}
    | _MATCH_KEYS
    | _WORDING_KEYS
    | _EXAMPLE_KEYS,
    "advice": {"cause"} | _WORDING_KEYS,
    "topics": {"id", "match", "facts", "categories", "ruled_out", "not_shown", "summary", "example"}
    | _WORDING_KEYS,
    "codes": {
        "value",
        "name",
        "aliases",
        "meaning",
        "detail",
        "versions",
        "category",
        "steps",
        "under",
    },
    "kinds": {"id", "label", "reported_as", "owner", "unknown"},
    "cues": {"before", "about", "kinds", "ambiguous", "stands_alone"},
    "terms": {"name", "kind", "aliases", "meaning", "detail", "steps", "link"},
    "routes": {
        "id",
        "title",
        "knob",
        "default",
        "closed_by",
        "constant_closes",
        "close_with",
        "fact",
    },
    "phrases": {"id", "do", "run"},
}
_ID = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)*")


def message(entry: Entry, name_key: str = "fact") -> Message:
    own = name_key == "fact"
    return Message(
        facts=(_identifier(entry, name_key), *entry.texts("also")),
        patterns=_patterns(entry),
        examples=entry.texts("example", required=True) if own else (),
        near_misses=entry.texts("near_miss") if own else (),
        place=entry.place(),
        sets={name: " ".join(values) for name, values in entry.table("set").items()},
        log=entry.text("log"),
        phase=entry.choice("phase", ("start", "end"), ""),
        label=entry.text("label"),
        context=entry.flag("context"),
        generic=entry.flag("generic"),
    )


def cause(entry: Entry, *, local: bool) -> Cause:
    name = _identifier(entry, "id")
    when = entry.texts("when") + ((name,) if "match" in entry.nodes else ())
    if not when:
        entry.complain("a cause needs `match` or `when`")
    rank = entry.choice("rank", RANKS, "cause")
    code = entry.text("code")
    category = entry.choice(
        "category", CATEGORIES, "undetermined" if code or rank == "remark" else None
    )
    confidence = entry.choice("confidence", ("certain", "likely", "possible"), "certain")
    return Cause(
        id=name,
        category=category,
        confidence=cast(Confidence, confidence),
        rank=rank,
        when=when,
        with_=entry.texts("with"),
        without=entry.texts("without"),
        where=entry.table("where"),
        needs=entry.texts("needs"),
        unless=entry.texts("unless"),
        shows=entry.texts("shows"),
        explains=entry.texts("explains"),
        beside=entry.texts("beside"),
        code=code,
        summary=entry.text("summary", required=True),
        explanation=entry.texts("explanation"),
        steps=_steps(entry),
        release=entry.choice("release", ("after-fix", "may-help", "will-not-help"), ""),
        links=_links(entry),
        examples=entry.texts("example", required=True),
        near_misses=entry.texts("near_miss"),
        place=entry.place(),
        local=local,
    )


def advice(entry: Entry) -> Advice:
    name = entry.text("cause", required=True)
    return Advice(name, entry.texts("explanation"), _steps(entry), _links(entry), entry.place())


def topic(entry: Entry) -> Topic:
    return Topic(
        id=_identifier(entry, "id"),
        patterns=_patterns(entry),
        facts=entry.texts("facts"),
        categories=entry.texts("categories"),
        ruled_out=entry.text("ruled_out"),
        not_shown=entry.text("not_shown"),
        summary=entry.text("summary"),
        explanation=entry.texts("explanation"),
        steps=_steps(entry),
        links=_links(entry),
        examples=entry.texts("example", required=True),
        place=entry.place(),
    )


def code(entry: Entry, kind: str) -> CodeEntry:
    written = entry.text("value", required=True)
    try:
        value = signed(int(written, 16)) if written.startswith("0x") else int(written)
    except ValueError:
        entry.complain(f"`{written}` is not a number", "value")
        value = 0
    return CodeEntry(
        kind=kind,
        value=value,
        meaning=entry.text("meaning", required=True),
        name=entry.text("name"),
        aliases=entry.texts("aliases"),
        detail=entry.text("detail"),
        versions=entry.text("versions"),
        category=entry.choice("category", CATEGORIES, ""),
        steps=_steps(entry),
        under=entry.texts("under"),
    )


def code_kind(entry: Entry) -> CodeKind:
    name = _identifier(entry, "id")
    label, reported_as = entry.text("label", required=True), entry.text("reported_as") or name
    return CodeKind(name, label, reported_as, entry.text("owner"), entry.text("unknown"))


def cue(entry: Entry) -> Cue:
    return Cue(
        before=entry.texts("before"),
        about=entry.texts("about"),
        kinds=entry.texts("kinds", required=True),
        ambiguous=entry.flag("ambiguous"),
        stands_alone=entry.flag("stands_alone"),
    )


def term(entry: Entry) -> Term:
    return Term(
        name=entry.text("name", required=True),
        kind=entry.choice("kind", ("knob", "submit", "attribute", "concept")),
        aliases=entry.texts("aliases"),
        meaning=entry.text("meaning", required=True),
        detail=entry.text("detail"),
        steps=_steps(entry),
        link=entry.text("link", required=True),
    )


def route(entry: Entry) -> Route:
    return Route(
        id=_identifier(entry, "id"),
        title=entry.text("title", required=True),
        knob=entry.text("knob", required=True),
        default=entry.text("default"),
        closed_by=entry.texts("closed_by"),
        constant_closes=entry.flag("constant_closes"),
        close_with=entry.text("close_with", required=True),
        fact=entry.text("fact"),
    )


def step(entry: Entry) -> Step:
    run, write = entry.text("run"), entry.text("write")
    if run and write:
        entry.complain("a step has `run` or `write`, not both")
    if quotes_a_field(run):
        entry.complain("a {field} in `run` is quoted for you: take it out of the quotes", "run")
    return Step(entry.text("do", required=True), run or write, not write, entry.flag("admin"))


def signed(value: int) -> int:
    """A 32-bit Windows status as HTCondor prints it."""
    return value - 2**32 if 2**31 <= value < 2**32 else value


def _steps(entry: Entry) -> tuple[Step, ...]:
    return tuple(map(step, entry.entries("steps", ("do", "run", "write", "admin"))))


def _links(entry: Entry) -> tuple[str, ...]:
    links = entry.texts("links")
    for link in links:
        if not re.fullmatch(r"https?://[^\s<>|\"]+", link):
            entry.complain(f"`{link}` is not a web address", "links")
    return links


def _identifier(entry: Entry, key: str) -> str:
    name = entry.text(key, required=True)
    if name and not _ID.fullmatch(name):
        entry.complain(f"`{name}` must be lower-case words joined by -", key)
    return name


def _patterns(entry: Entry) -> tuple[Pattern, ...]:
    patterns = []
    for source in entry.texts("match", required=True):
        try:
            patterns.append(Pattern(source))
        except ValueError as error:
            entry.complain(f"pattern `{source}`: {error}", "match")
    return tuple(patterns)
