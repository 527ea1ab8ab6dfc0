"""Read a DAG file's lines as DAGMan does, and report those that it cannot read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from condorbot.catalog.lint_tables import language
from condorbot.facts.spelling import intended
from condorbot.lint.macros import UNKNOWN
from condorbot.lint.problems import Place, Report
from condorbot.lint.rows import without_comment
from condorbot.paste.secrets import MASK
from condorbot.regex import regex

_OPENS_INLINE = regex(r"(?:^|\s)(?:\{|@=(\S+))$")
_PAIR = regex(r'\s*+(\+?[\w.]++)\s*+=\s*+("(?:\\.|[^"\\])*+"|[^\s"]++)')
_ESCAPED = regex(r'\\(["\\])')
# What the forms in language.yaml are written with.
_PIECES = {"WORD": r'(?:"[^"]*+"|[^\s"]\S*+)', "NUMBER": r"[-+]?\d++", " ": r"\s++"}
_PIECE = regex("|".join(_PIECES))


class Command(NamedTuple):
    """`fields` is empty if the line is wrong. `inline` has the rows of a description in it."""

    keyword: str
    words: list[str]
    fields: dict[str, str]
    place: Place
    inline: list[Place] | None = None


def keyword_of(text: str) -> str:
    word = text.split(None, 1)[0].upper().replace("-", "_") if text else ""
    return word if word in language().tables["dag-commands"] else ""


def _keyword_meant(word: str) -> str:
    keywords = [f"__{keyword.lower()}" for keyword in language().tables["dag-commands"]]
    # Padded, as `intended` takes no short word.
    return intended(f"__{word}", keywords)[2:].upper()


def is_command(text: str, *, misspelt: bool = False) -> bool:
    word, _, rest = without_comment(text).partition(" ")
    keyword = _keyword_meant(word) if misspelt else keyword_of(word)
    return bool(keyword and _form(keyword).fullmatch(rest))


def commands_in(rows: Iterable[Place], report: Report) -> Iterator[Command]:
    lines = (row for row in rows if row.text and not row.text.startswith(("#", "//")))
    for place in lines:
        pieces = [place.text]
        while pieces[-1].endswith("\\") and (below := next(lines, None)):
            pieces[-1:] = pieces[-1][:-1], below.text
        place = place._replace(text=" ".join(pieces).strip())
        if keyword := keyword_of(place.text) or _respelt(place, report):
            yield _command(keyword, place, lines, report)


def _respelt(place: Place, report: Report) -> str:
    if not place.text or MASK in place.text:
        return ""
    word, *rest = place.text.split(None, 1)
    meant = _keyword_meant(word)
    fixed = " ".join([meant, *rest]) if meant else ""
    report.add("dag-unknown-command", place, word=word, fixed=fixed)
    return meant


def _command(keyword: str, place: Place, below: Iterator[Place], report: Report) -> Command:
    rest, inline = "".join(place.text.split(None, 1)[1:]), None
    if keyword in language().words["dag-describers"].values() and (
        opens := _OPENS_INLINE.search(rest)
    ):
        closer, inline = f"@{opens[1]}" if opens[1] else "}", []
        for row in below:
            if row.text.split()[0] == closer:
                rest += row.text[len(closer) :]
                break
            inline.append(row)
        else:
            report.add("unclosed-block", place, closer=closer)
            inline = []
    bare = without_comment(rest)
    form = _form(keyword)
    found = form.fullmatch(bare)
    if found and bare != rest and keyword not in language().words["dag-free-text"].values():
        report.add("comment-after-value", place, fixed=without_comment(place.text))
    elif not found and MASK not in rest:
        report.add("dag-bad-line", place, form=language().tables["dag-commands"][keyword][0])
    fields = {k: (v or "").strip('"') for k, v in found.groupdict().items()} if found else {}
    if found and keyword == "VARS":
        fields["pairs"] = found["pairs"]
    return Command(keyword, bare.split(), fields, place, inline)


@cache
def _form(keyword: str) -> re.Pattern[str]:
    source = language().tables["dag-commands"][keyword][1]
    return re.compile(_PIECE.sub(lambda piece: _PIECES[piece[0]], source), re.IGNORECASE)


def variables_in(command: Command, report: Report) -> dict[str, str]:
    text, place = command.fields["pairs"], command.place
    found: dict[str, str] = {}
    at, quoted = 0, []
    while pair := _PAIR.match(text, at):
        name, value, at = pair[1], pair[2], pair.end()
        found[name] = _ESCAPED.sub(r"\1", value[1:-1]) if value[0] == '"' else value
        quoted.append(
            f"{name}={value}" if value[0] == '"' else '{}="{}"'.format(name, value.strip("'"))
        )
        if name.lower().startswith("queue"):
            report.add("dag-variable-name", place, name=name)
    if MASK in text:
        return found | {UNKNOWN: ""}
    if text[at:].strip():
        report.add("dag-bad-vars", place)
        found[UNKNOWN] = ""
    elif any(pair[2][0] != '"' for pair in _PAIR.finditer(text)):
        head = place.text[: place.text.rindex(text)]
        report.add("dag-vars-unquoted", place, fixed=head + " ".join(quoted))
    return found
