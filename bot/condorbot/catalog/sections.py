"""Find the headings, paragraphs and lines to copy in a page, and drop its markup.

Only that outline is needed, and full parsers take many times as long over a large site.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from condorbot.regex import regex

LONGEST_HEADING = 120
_CONTROL = regex(r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\ufeff]")
_FRONT_MATTER = regex(r"(?s)\s*---[ ]*\n(\w+:.{0,4000}?)\n(?:---|\.\.\.)[ ]*\n")
_FRONT_TITLE = regex(r"""(?m)^title: *["']?(.{1,120}?)["']? *$""")
_HASHES = regex(r" {0,3}(#{1,6}) +(\S.*)")
_ANCHOR = regex(r"\{[#:][^{}]*\}$")
_RULE = regex(r"([=\-~^\"'*+#_])\1{2,}$")
_FENCE = regex(r" *(`{3,}|~{3,})[^`]*$")
_DIRECTIVE = regex(r"\.\.(?: +(?:([\w-]+):: *)?(.*))?$")
_CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "parsed-literal")
_NOTE_DIRECTIVES = ("note", "warning", "tip", "important", "caution", "attention", "hint", "danger")
_ITEM = regex(r" *(?:[-*+\u2022]|\d{1,3}[.)]) | *[|+]")
_INLINE = regex(
    r"!\[[^\[\]]*\]\([^()]*\)|\[(?P<label>[^\[\]]+)\]\((?P<url>[^()\s]+)[^()\s]*+(?: \"[^\"]*\")?\)"
    r"|(?::[a-z]{1,20}:)?``?(?P<code>[^`]+)``?(?P<link>__?)?|\*\*(?P<bold>[^*]+)\*\*"
)


class Block(NamedTuple):
    text: str
    code: bool = False


class Section(NamedTuple):
    headings: tuple[str, ...]
    blocks: list[Block]


class _Heading(NamedTuple):
    """Headings of one `style` are of one level."""

    text: str
    style: str


def sections_of(text: str, suffix: str) -> Iterator[Section]:
    lines = (line.expandtabs(4).rstrip() for line in text.replace("\u00a0", " ").splitlines())
    text = _CONTROL.sub("", "\n".join(lines))
    open_headings: list[_Heading] = []
    if front := _FRONT_MATTER.match(text):
        open_headings += (_Heading(title, "#") for title in _FRONT_TITLE.findall(front[1])[:1])
        text = text[front.end() :]
    blocks: list[Block] = []
    for piece in _outline(textwrap.dedent(text).split("\n"), suffix):
        if isinstance(piece, Block):
            blocks += [piece] * bool(piece.text.strip())
            continue
        yield Section(tuple(heading.text for heading in open_headings), blocks)
        styles = [heading.style for heading in open_headings]
        kept = styles.index(piece.style) if piece.style in styles else len(styles)
        open_headings, blocks = [*open_headings[:kept], piece], []
    yield Section(tuple(heading.text for heading in open_headings), blocks)


def _outline(lines: Sequence[str], suffix: str) -> Iterator[_Heading | Block]:
    is_rst, is_plain = suffix == ".rst", suffix in (".txt", ".text")
    at, literal, listing = 0, False, False
    while at < len(lines):
        line, below = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
        end = at + 1
        if not line or (_RULE.match(line) and not (line[0] == "~" and not is_rst)):
            pass
        elif not is_rst and (fence := _FENCE.match(line)):
            end = _first(lines, end, rf" *{fence[1]}+$") + 1
            yield _code(lines[at + 1 : end - 1])
        elif not is_rst and line.lstrip().startswith("<!--"):
            end = _first(lines, at, r".*-->") + 1
        elif not is_rst and (hashes := _HASHES.match(line)):
            yield _heading(_ANCHOR.sub("", hashes[2].rstrip("# ")), hashes[1])
        elif _RULE.match(below) and len(line) <= LONGEST_HEADING and line[:4].strip():
            overlined = at > 0 and lines[at - 1] == below
            yield _heading(line, below[0] * (1 + overlined))
            end += 1
        elif is_rst and (directive := _DIRECTIVE.match(line)):
            end = _first(lines, end, r"\S")
            body = [row for row in lines[at + 1 : end] if not re.match(r" +:[\w-]+:( |$)", row)]
            if directive[1] in _CODE_DIRECTIVES:
                yield _code(body)
            elif directive[1] in _NOTE_DIRECTIVES:
                yield _paragraph([f"{directive[1].capitalize()}: {directive[2]}", *body])
        elif line.startswith("  ") and (literal if is_rst else is_plain or _is_code(line, listing)):
            end = _first(lines, end, r" ?\S")
            yield _code(lines[at:end])
        else:
            end = _first(lines, end, r"$" if is_rst else r"$| *```|~~~| {0,3}#{1,6} |<!--")
            if is_plain and end == at + 1 and _looks_like_a_heading(line):
                yield _heading(line, "")
            else:
                literal = lines[end - 1].endswith("::")
                listing = bool(_ITEM.match(line)) or line.startswith(("!!!", "???", " "))
                yield _paragraph(lines[at:end])
        at = end


def _first(lines: Sequence[str], start: int, pattern: str) -> int:
    matches = re.compile(pattern).match
    return next((n for n in range(start, len(lines)) if matches(lines[n])), len(lines))


def _is_code(line: str, listing: bool) -> bool:
    """In a list or a note, indented lines only go on with it."""
    return line.startswith(" " * (8 if listing else 4))


def _looks_like_a_heading(line: str) -> bool:
    short = len(line) <= 70 and line[0].isupper() and "=" not in line
    return short and line[-1] not in ".:,;!" and not any(map(str.isdigit, line[-1]))


def _heading(text: str, style: str) -> _Heading:
    plain = _INLINE.sub(_unmarked, text[: 2 * LONGEST_HEADING]).replace("`", "").strip("* ")
    return _Heading(" ".join(plain.split())[:LONGEST_HEADING], style)


def _code(lines: Sequence[str]) -> Block:
    return Block(textwrap.dedent("\n".join(lines)).strip("\n"), code=True)


def _paragraph(lines: Sequence[str]) -> Block:
    """Wrapped lines are joined; the rows of a list or table are not."""
    rows = (("\n" if _ITEM.match(line) else " ") + " ".join(line.split()) for line in lines)
    text = "".join(rows).strip()
    return Block(_INLINE.sub(_unmarked, text[:-1] if text.endswith("::") else text))


def _unmarked(mark: re.Match[str]) -> str:
    if mark["label"]:
        return mark["label"] + f" ({mark['url']})" * mark["url"].startswith(("http:", "https:"))
    if mark["link"]:
        return mark["code"].replace("<", "(").replace(">", ")")
    return f"`{mark['code']}`" if mark["code"] else mark["bold"] or ""
