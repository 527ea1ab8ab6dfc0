"""From one line to a pattern that fits the same message with other values."""

from __future__ import annotations

import re
from itertools import groupby
from typing import NamedTuple

# With a digit, or part of a path or an address; in quotes or brackets; or masked.
_VALUE = re.compile(
    r"""(?<![\w'"])(?:"[^"]{1,200}"|'[^']{1,200}')|<[^<>\s]{1,300}>|\[masked\]|\[\.\.\.\]"""
    r"|[\w/~\\-](?:[\w/\\@.:+~%-]*[\w/])?|[{}^$]"
)
_VARIES = re.compile(r"""[\d/\\@'"<\[{}^$]|\w\.\w""")
_JOB = re.compile(r"\d+\.\d+")
# The number after one of these is the point of the message.
_DECIDING = re.compile(r"\b(?:code|subcode|status|errno|signal|error|value|exit|rc)\W{0,3}$", re.I)
_HEADER = re.compile(r"(?:[\W\d]|\(pid:\d+\)|\(D_[\w:|]+\)|T(?=\d\d:)|Z )*(?<![\w/'\"<])")


class Generalised(NamedTuple):
    """`fields` has the name of each value that the pattern keeps for the wording."""

    pattern: str
    fields: dict[str, str]

    def worded(self, text: str) -> str:
        """The text with a field for each value, which the next paste will not share."""
        for value, name in self.fields.items():
            text = re.sub(_whole(value), f"{{{name}}}", text)
        return text


def generalised(line: str, wording: str) -> Generalised:
    """A value becomes a field if the `wording` has it too, and else a gap."""
    line = " ".join(line.split())
    line = line[header.end() :] if (header := _HEADER.match(line)) else line
    pieces: list[str] = []
    fields: dict[str, str] = {}
    end = 0
    for found in _VALUE.finditer(line):
        before, value = line[: found.start()], found[0]
        if not _VARIES.search(value) or (
            value.lstrip("-").isdecimal() and _DECIDING.search(before)
        ):
            continue
        quote = value[0] if value[0] in "'\"" else ""
        value = value.strip(quote)
        pieces += [line[end : found.start()] + quote, _hole(value, before, wording, fields), quote]
        end = found.end()
    return Generalised(_joined([*pieces, line[end:]]), fields)


def _hole(value: str, before: str, wording: str, fields: dict[str, str]) -> str:
    if _JOB.fullmatch(value) and before.lower().endswith("job ") and "job" not in fields.values():
        fields[value] = "job"
        return "{job}"
    if value in fields or not re.search(_whole(value), wording):
        return "{...}" if " " in value else "{_}"
    fields[value] = name = f"value_{len(fields) + 1}"
    return f"{{{name}:text}}" if " " in value else f"{{{name}}}"


def _joined(pieces: list[str]) -> str:
    """Gaps with no word between them become one, and none is needed at either end."""
    runs = [
        (is_gap, "".join(run))
        for is_gap, run in groupby(pieces, lambda piece: not re.search(r"[^\W_]", piece))
    ]
    kept = [
        re.sub(r"\{.*\}.*\{.*\}", "{...}", text) if is_gap else text
        for position, (is_gap, text) in enumerate(runs)
        if not (is_gap and position in (0, len(runs) - 1))
    ]
    return "".join(kept).strip(" :,.()[]")


def _whole(value: str) -> str:
    return rf"(?<![\w./{{-]){re.escape(value)}(?![\w/}}-]|\.\w)"
