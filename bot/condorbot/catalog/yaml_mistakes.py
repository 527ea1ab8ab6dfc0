"""Say where a YAML mistake is. The parser says where it gave up, which may be many lines later."""

from __future__ import annotations

import re

import yaml

MOST_LINES_BACK = 200
_VALUE = re.compile(r" *(?:- +)*(?:\w+: +|(?<=- ))(\S.*?)\s*")
_BLOCK = re.compile(r"[|>][-+\d]*(?: +#.*)?")
_QUOTES = "put the text in single quotes, and write each ' inside it twice"


def explained(error: yaml.YAMLError, text: str) -> tuple[int, str]:
    """The line's number, and what is wrong with it."""
    lines = text.split("\n")
    if isinstance(error, yaml.reader.ReaderError):
        before = text.encode()[: error.position]
        return before.count(b"\n") + 1, "it holds a control character; delete that"
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return 1, str(error).splitlines()[0]
    last = min(error.problem_mark.line, len(text.rstrip().split("\n")) - 1)
    if lines[last].lstrip(" ").startswith("\t"):
        return last + 1, f"{error.problem}; indent with spaces, not tabs"
    for index in range(last, max(last - MOST_LINES_BACK, -1), -1):
        if _quotes_mend(lines, index, last):
            return index + 1, f"{error.problem}; {_QUOTES}"
    # A key that lacks its colon is missed only on the line after.
    if error.context_mark and "simple key" in str(error.context):
        return error.context_mark.line + 1, f"{error.problem}; write `key: value`"
    return last + 1, str(error.problem)


def _quotes_mend(lines: list[str], index: int, stopped_at: int) -> bool:
    """Whether the parser gets further once that line's value is in quotes."""
    found = _VALUE.fullmatch(lines[index])
    if not found or _BLOCK.fullmatch(found[1]) or _first_bad_line(f"key: {found[1]}") is None:
        return False
    quoted = "{}'{}'".format(lines[index][: found.start(1)], found[1].replace("'", "''"))
    bad = _first_bad_line("\n".join([*lines[:index], quoted, *lines[index + 1 :]]))
    return bad is None or bad > stopped_at


def _first_bad_line(text: str) -> int | None:
    try:
        yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return int(mark.line) if mark else 0
    return None
