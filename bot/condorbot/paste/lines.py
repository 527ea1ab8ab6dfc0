"""Split a paste into lines, less the prefixes that mail, grep and loggers put on them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from condorbot.paste.shapes import CONDOR_TIME, EVENT_START, ISO_TIME, SYSLOG_TIME, TIME

# No pattern ever sees more than this, which keeps time linear.
LONGEST_LINE = 4000


@dataclass(slots=True)
class Line:
    """`text` has single spaces; `width` is its length before that, with any prefix but `>`.

    `prefixed` is whether a program, not a person, is known to have put it in the paste.
    `source` is the file that grep named, or the program that a journal named.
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


_QUOTE = re.compile(r" {0,3}>(?!=)(?: {0,2}>(?!=))*+ ?")
_FENCE = re.compile(r"^ *`{3,}[a-z]{1,10} *$|`{3,}|\{(?:code|noformat)\}")
_PRINTED = rf"{TIME}|{EVENT_START}|\.\.\.|\t| {{3}}"
_FILE = (
    r"(?:[A-Z]:)?[\w./\\~@+-]{0,200}?"
    r"(?:Log|\.log|\.out|\.err|\.sub|\.conf|\.config|condor_config"
    r"|config\.d/[\w-]+)(?:\.[\w.@]{1,60})?"
)
_LEVEL = r"(?:DEBUG|INFO|WARNING|WARN|ERROR|CRITICAL)"
_PREFIX = re.compile(
    rf"(?P<grep>(?P<file>{_FILE})(?::(?:\d{{1,9}}:)?(?=\S| +\S| *$)|-(?:\d{{1,9}}-)?(?={_PRINTED}))"
    rf"|\d{{1,9}}[:-](?=\t| {{3}}|\.\.\.$|{CONDOR_TIME}|{ISO_TIME}|{EVENT_START})"
    rf"| {{2,5}}\d{{1,6}}\t(?={_PRINTED}))"
    rf"|(?P<journal>(?:{SYSLOG_TIME}|{ISO_TIME}) [\w.-]{{1,80}} (?P<unit>[\w.-]{{1,40}})(?:\[\d+\]"
    r"|(?<=kernel)): ?)"
    rf"|(?P<logger>{_LEVEL}:[a-z_][\w.]{{0,60}}:"
    rf"|\[?{ISO_TIME}\]?(?: [-|:] [\w.]{{1,60}})?(?: [-|:] {_LEVEL} *[-|:] | \[{_LEVEL} *\]:? )"
    rf"|\[?\d{{4}}-\d\d-\d\d [\d:]{{8}},\d{{3}}\]?(?: \S{{1,60}})? {_LEVEL}:? +"
    rf"|\[?{ISO_TIME}\]? (?:\S{{1,60}} ){{0,4}}?(?={CONDOR_TIME} |{EVENT_START}))"
)
_PREFIX_REPAIRS = {
    "grep": "grep prefixes",
    "journal": "journal prefixes",
    "logger": "logger prefixes",
}
# In a Windows path, \n begins a name.
_WINDOWS_PATH = re.compile(r"\b[A-Za-z]:\\[\w$]")
_ESCAPED_BREAK = re.compile(r"(?:\\r)?\\n|#012")
_QUOTED_VALUE = re.compile(r'\s*"?\w+"? ?[=:] ?"')
_RUN_TOGETHER = re.compile(rf"(?<=\S) +(?=\d\d/\d\d/\d\d \d\d:\d\d:\d\d \S|{EVENT_START} \d)")
_DOUBLE_SPACED = re.compile(r"\n[> \t]*\n")


def physical_lines(text: str, repairs: set[str]) -> Iterator[Line]:
    """Blank lines come through too, since they end a paragraph."""
    spaced = _is_double_spaced(text)
    if spaced:
        repairs.add("blank lines between lines")
    after_text = False
    for number, whole in enumerate(text.split("\n"), 1):
        depth = 0
        if ">" in whole[:4] and (quote := _QUOTE.match(whole)):
            depth, whole = quote[0].count(">"), whole[quote.end() :]
        if not whole or whole.isspace():
            if after_text != spaced:
                yield Line(number, number, "")
            after_text = False
            continue
        after_text = True
        if depth:
            repairs.add("mail quoting")
        odd = len(whole) > 160 or "\\" in whole or "`" in whole or "{" in whole or "\r" in whole
        escaped = odd and "\\n" in whole
        for piece in _pieces(whole, repairs) if odd else (whole,):
            line = _line(number, piece, depth, repairs)
            line.double_spaced = spaced
            line.prefixed = line.prefixed or (escaped and "\\n" not in piece)
            yield line


def _is_double_spaced(text: str) -> bool:
    sample = text[:20000].strip()
    gaps = len(_DOUBLE_SPACED.findall(sample))
    return gaps >= 3 and gaps * 2.1 >= sample.count("\n") - sample.count("\n\n\n\n")


def _pieces(whole: str, repairs: set[str]) -> Iterator[str]:
    """The lines that were squeezed into one."""
    pieces = _FENCE.split(whole)
    if len(pieces) > 1:
        repairs.add("code fences")
        whole = "\r\r".join(pieces)
    if _ESCAPED_BREAK.search(whole) and not _WINDOWS_PATH.search(whole):
        if _QUOTED_VALUE.match(whole) and not re.search(rf"{EVENT_START}|{CONDOR_TIME}", whole):
            whole = _ESCAPED_BREAK.sub(" ", whole)
        else:
            repairs.add("escaped line breaks")
            whole = re.sub(r"""\bb?["'](?=\d)|^b?["']|["']$""", "\r", whole)
            whole = _ESCAPED_BREAK.sub("\r", whole).replace("\\t", "\t")
            whole = whole.replace("\\'", "'").replace('\\"', '"')
    elif len(whole) > 160:
        parts = _RUN_TOGETHER.split(whole)
        if len(parts) > 2:
            repairs.add("lost line breaks")
            whole = "\r".join(parts)
    for piece in whole.split("\r"):
        for start in range(0, len(piece) or 1, LONGEST_LINE):
            yield piece[start : start + LONGEST_LINE]


def _line(number: int, text: str, depth: int, repairs: set[str]) -> Line:
    width, source = len(text.rstrip()), ""
    indented, ends_in_space = text[:1] in " \t", len(text) == width + 1
    prefix = _PREFIX.match(text) if ":" in text or "-" in text else None
    if prefix:
        repairs.add(_PREFIX_REPAIRS[prefix.lastgroup or ""])
        source, text = prefix["file"] or prefix["unit"] or "", text[prefix.end() :]
    return Line(
        number,
        number,
        " ".join(text.split()),
        width,
        depth,
        indented,
        bool(prefix),
        source,
        ends_in_space,
    )
