"""Split a paste into lines, less the prefixes that mail, grep and loggers put on them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from condorbot.paste.margins import Margin
from condorbot.paste.markup import plain_characters
from condorbot.paste.masking import shown
from condorbot.paste.prefixes import grep_part, origin
from condorbot.paste.shapes import CONDOR_TIME, EVENT_START, by_shape
from condorbot.regex import regex

# No pattern ever sees more than this, which keeps time linear.
LONGEST_LINE = 4000


@dataclass(slots=True)
class Line:
    """`text` has single spaces; `width` is its length before that, with any prefix but `>`.

    `prefixed` is whether a program, not a person, is known to have put it in the paste.
    `prefix` is what stood before the line, and `source` the file or program that it names.
    `relayed` is whether that program passes on the lines of others.
    `padded` is the line as given, if it has tabs or runs of spaces as a table's row does.
    """

    number: int
    last: int
    text: str
    width: int = 0
    depth: int = 0
    indented: bool = False
    prefixed: bool = False
    source: str = ""
    ends_in_space: bool = False
    double_spaced: bool = False
    prefix: str = ""
    relayed: bool = False
    padded: str = ""

    def saying(self, text: str) -> Line:
        """Other words in this line's place, to be quoted."""
        return Line(self.number, self.last, text)


_FENCE = regex(r"^ *`{3,}[a-z]{1,10} *$|`{3,}|\{(?:code|noformat)\}", re.ASCII)
# In a Windows path, \n begins a name.
_WINDOWS_PATH = regex(r"\b[A-Za-z]:\\[\w$]", re.ASCII)
_ESCAPED_BREAK = regex(r"(?:\\r)?\\n|#012", re.ASCII)
_QUOTED_VALUE = regex(r'\s*"?\w+"? ?[=:] ?"', re.ASCII)
_RUN_TOGETHER = regex(rf" (?=\d\d/\d\d/\d\d \d\d:\d\d:\d\d \S|{EVENT_START} \d)", re.ASCII)
_ESCAPE = regex(r'\\(u[0-9a-fA-F]{4}|["\x27\\/nrt])|""', re.ASCII)
_ESCAPED = {"n": "\r", "r": "", "t": "\t", None: '"'}


def physical_lines(
    rows: list[str], margins: dict[int, Margin], repairs: set[str]
) -> Iterator[Line]:
    """Blank lines come through too, since they end a paragraph."""
    spaced = _is_double_spaced(rows)
    if spaced:
        repairs.add("blank lines between lines")
    after_text, origin_of = False, by_shape(_origin)
    for number, text in enumerate(rows, 1):
        depth, head, source, prefixed, relayed, lead = 0, "", "", False, False, 0
        if margin := margins.get(number - 1):
            depth, head = text.count(">", 0, margin.quoting), text[margin.quoting : margin.start]
            if head:
                repair, named, grep = origin_of(head)
                source = head[named]
                relayed = not grep and margin.prefix is not None and margin.prefix.is_learnt
                # If the next line has the prefix too, any wrapping came before it.
                below = margins.get(number)
                lead = grep if below and below.prefix else len(head)
                prefixed = repair.endswith("prefixes")
                repairs.add(repair)
            elif margin.end < len(text):
                repairs.add("text after lines")
            text = text[margin.start : margin.end]
            if margin.is_string and ("\\" in text or '""' in text):
                text = _decoded(text, repairs)
        if not text or text.isspace():
            if after_text != spaced:
                yield Line(number, number, "")
            after_text = False
            continue
        after_text = True
        if depth:
            repairs.add("mail quoting")
        odd = len(text) > 160 or "\\" in text or "`" in text or "{" in text or "\r" in text
        if not (odd or margin or spaced or "  " in text or "\t" in text) and text.strip() is text:
            yield Line(number, number, text, len(text))
            continue
        escaped = odd and "\\n" in text
        for piece in _pieces(text, repairs) if odd else (text,):
            plain = piece.strip()
            width = len(piece) if plain is piece else len(piece.rstrip())
            yield Line(
                number,
                number,
                " ".join(plain.split()) if "  " in plain or "\t" in plain else plain,
                width + lead,
                depth,
                piece[:1] in " \t",
                prefixed or (escaped and "\\n" not in piece),
                source,
                len(piece) == width + 1,
                spaced,
                head,
                relayed,
                piece if "  " in plain or "\t" in plain else "",
            )


def _origin(head: str) -> tuple[str, slice, int]:
    """The name of the repair, where the source is named, and how much of it grep wrote."""
    repair, source = origin(head)
    start = head.rfind(source)
    return repair, slice(start, start + len(source)), len(grep_part(head))


def _decoded(string: str, repairs: set[str]) -> str:
    """The inside of a string in JSON, logfmt or CSV."""
    text = _ESCAPE.sub(_unescaped, string)
    if "\r" in text:
        repairs.add("escaped line breaks")
    if "\\u" not in string:
        return text
    return plain_characters(f"{shown(text)}\n", repairs).removesuffix("\n")


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if code and code[0] == "u" else _ESCAPED.get(code, code)


def _is_double_spaced(rows: list[str]) -> bool:
    sample = "".join("x" if row.strip("> \t") else " " for row in rows[:400]).strip()
    gaps = sample.count("x ") + sample.count("   ")
    return gaps >= 3 and gaps * 2.1 >= len(sample) - 1 - sample.count("   ")


def _pieces(whole: str, repairs: set[str]) -> Iterator[str]:
    """The lines that were squeezed into one."""
    may_be_fenced = "```" in whole or "{code}" in whole or "{noformat}" in whole
    if may_be_fenced and len(pieces := _FENCE.split(whole)) > 1:
        repairs.add("code fences")
        whole = "\r\r".join(pieces)
    if ("\\n" in whole or "#012" in whole) and not _WINDOWS_PATH.search(whole):
        if _QUOTED_VALUE.match(whole) and not re.search(rf"{EVENT_START}|{CONDOR_TIME}", whole):
            whole = _ESCAPED_BREAK.sub(" ", whole)
        else:
            repairs.add("escaped line breaks")
            whole = re.sub(r"""\bb?["'](?=\d)|^b?["']|["']$""", "\r", whole)
            whole = _ESCAPED_BREAK.sub("\r", whole).replace("\\t", "\t")
            whole = whole.replace("\\'", "'").replace('\\"', '"')
    elif len(whole) > 160 and whole.count(":") > 3:
        parts = _RUN_TOGETHER.split(whole)
        if sum(map(bool, map(str.strip, parts))) > 2:
            repairs.add("lost line breaks")
            whole = "\r".join(parts)
    for piece in whole.split("\r"):
        for start in range(0, len(piece) or 1, LONGEST_LINE):
            yield piece[start : start + LONGEST_LINE]
