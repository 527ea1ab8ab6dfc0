"""Decide whether the start of a line is another program's, and describe it for lines like it."""

from __future__ import annotations

import re
from typing import NamedTuple

from condorbot.paste.shapes import CONDOR_TIME, EVENT_START, ISO_TIME, MONTHS, PROMPT, SYSLOG_TIME
from condorbot.regex import regex


class Prefix(NamedTuple):
    """A slight prefix, such as a mark or a number, is one that a person may have typed."""

    pattern: str
    is_slight: bool = False
    is_learnt: bool = False


_LONGEST = 300
_LEVELS = ("trace", "debug", "info", "notice", "warn", "warning", "error", "critical", "fatal")
_VARYING = (
    (*_LEVELS, "stdout", "stderr"),
    tuple(month.lower() for month in MONTHS),
    ("mon", "tue", "wed", "thu", "fri", "sat", "sun"),
    ("am", "pm"),
)
_LEVEL = "(?:DEBUG|INFO|NOTICE|WARNING|WARN|ERROR|CRITICAL)"
_OWN_STAMP = regex(rf"(?<![\d/])(?:{EVENT_START} \d|{CONDOR_TIME} +[^\s|])", re.ASCII)
# Other starts of lines that are surely not a prefix's. They count if the next lines share it.
_LANDMARK_HINTS = ("-- S", "OWNER", '"MyType"', "<a n=", "Traceback", "# Rescue", "Subcode")
_LANDMARK = regex(
    r'-- S(?:chedd|ubmitter): |ID +OWNER|OWNER +BATCH|"MyType": |<a n=|Traceback \(most'
    r"|# Rescue DAG|\t?Code \d+ Subcode",
    re.ASCII,
)
_FILE = (
    r"(?:[A-Z]:)?[\w./\\~@+-]{0,200}?"
    r"(?:Log|\.log|\.out|\.err|\.sub|\.conf|\.config|condor_config"
    r"|config\.d/[\w-]+)(?:\.[\w.@]{1,60})?"
)
_FILE_HINTS = ("Log", ".log", ".out", ".err", ".sub", "conf")
_GREP = Prefix(rf"{_FILE}(?::(?:\d{{1,9}}:)?|-(?:\d{{1,9}}-)?(?=\d+[/ -]\d|\.\.\.|\t| {{3}}))")
_NUMBERED = Prefix(rf"\d{{1,9}}[:-](?=\t| {{3}}|\.\.\.$|{ISO_TIME})", is_slight=True)
_FOUND_LINE = Prefix(r"(?:[\w~@+-]*[./][\w./~@+-]*:)?\d{1,9}:(?=[A-Za-z\t])")
_JOURNAL = Prefix(
    rf"(?:{SYSLOG_TIME}|{ISO_TIME}) [\w.-]{{1,80}} [\w.-]{{1,40}}(?:\[\d+\]|(?<=kernel)): ?"
)
_LOGGER = Prefix(
    rf"{_LEVEL}:[a-z_][\w.]{{0,60}}:"
    rf"|\[?{ISO_TIME}\]?(?: [-|:] [\w.]{{1,60}})?(?: [-|:] {_LEVEL} *[-|:] | \[{_LEVEL} *\]:? )"
    rf"|\[?\d{{4}}-\d\d-\d\d [\d:]{{8}},\d{{3}}\]?(?: \S{{1,60}})? {_LEVEL}:? +"
)

# What a relay may write, piece by piece: none of it is an ordinary word.
_FIELD = regex(
    r" *(?:\[[^\]\n]{1,80}\]:?|\w+=[^\s\"]+|[\w.@/-]+ +\||(?i:" + "|".join(_LEVELS) + r"|stdout"
    r"|stderr)|" + "|".join(MONTHS) + r"|[A-Z]|[^\s\"=]*[\d.:/|][^\s\"=]*|[^\w\s\"]{1,3})[ \t]",
    re.ASCII,
)
_RELAYS = regex(
    rf"(?i:\b(?:info|debug|stdout|stderr)\b)|[\w\]] +\| $|^\[[\w./@-]*[a-z][\w./@ -]*\]:? $"
    rf"|T[\d:.]{{12,}}Z|^\[[\d: TZ.-]{{8,}}\] $|{_LEVEL}.*[-|:] $(?<!{'ERROR'}: )(?<!WARNING: )"
    r"|^(?!slot|vm\d)[a-z][a-z-]*\d[\w-]*(?:\.[a-z-]{2,}\.[a-z.]+)?: $",
    re.ASCII,
)
_OUTPUT = regex(
    r"\d\d:\d\d:\d\d|\d/\d+ +\d\d:\d\d|Code \d+ Subcode|^\W*(?:ERROR|WARNING|Traceback)\b"
    r"|\wError: |^\W*(?:JobStatus|ClusterId|HoldReason) = ",
    re.ASCII,
)
_DATED_REMARK = regex(r"\W*[A-Za-z ]+ \d+[/-][\d/-]+ \d\d:", re.ASCII)
_MARK = regex(r" {0,4}(?:#+|//|[|*+;%!:\u2022\u2502-]|--|REM)(?: |(?<=[+#]))", re.ASCII)
_PAIR = regex(r'(?:"([\w.@-]+)" ?: ?|\b(\w+)=)"((?:[^"\\]++|\\.)*+)"', re.ASCII)
_AD_KEYS = ('"MyType"', '"ClusterId"', '"JobStatus"', '"HoldReason"', '"Cluster"', '"ExitCode"')
_ERROR_KEY = "(?:reason|err|error|exception|cause|detail)"
_MESSAGE_KEYS = ("msg", "message", "log", "line", "text", "textpayload", "event", "_raw", "body")


def may_have_stamp(row: str) -> bool:
    return ":" in row and ("/" in row or " (" in row) and row.count(":") > 1


def before_stamp(run: list[str]) -> str:
    """What stands before HTCondor's own start of the first line, unless a person wrote it."""
    row = run[0]
    if not (stamp := _OWN_STAMP.search(row, 0, _LONGEST)):
        return ""
    head = row[: stamp.start()]
    if (inner := grep_part(head) if head else "") and head.endswith(f'"{inner}'):
        head = head.removesuffix(inner)
    if head.endswith('"') or (head.endswith("': '") and "\\n" not in row):
        return "" if any(key in row for key in _AD_KEYS) or " = " in head else head
    if (
        head.strip()
        and not regex(r"[A-Za-z][a-z] ?$", re.ASCII).search(head)
        and _is_shared(head, run)
    ):
        return head
    if not head.strip() or head[-1].isalnum() or head[-1] in "'(<=" or "\\n" in head:
        return ""
    if (
        head.strip() == "["
        or head.endswith("@ ")
        or "`" in head
        or regex(PROMPT, re.ASCII).match(head)
    ):
        return ""
    plain = regex(r"(?<!\S)[^\W\d_][a-z']*[,:]?(?= |$)", re.ASCII).findall(head)
    words = [word for word in plain if word.islower() or not _kind_of(word.rstrip(":,"))]
    ends_in_word = words and head.rstrip().endswith(words[-1]) and not words[-1].endswith(":")
    if regex(r"\d\d:\d\d|\|", re.ASCII).search(head):
        return "" if len(words) > 3 or (ends_in_word and len(words) > 1) else head
    return "" if len(words) > 1 or ends_in_word else head


def like(head: str) -> Prefix:
    """Numbers, times and levels may vary from line to line."""
    if key := regex(r"""(?:(["'][\w.@-]+["']) ?: ?|(\b\w+=))["']$""", re.ASCII).search(head):
        return _under_key(key[1] or key[2])
    if (inner := grep_part(head)) == head:
        return _GREP
    if inner:
        return like(head.removesuffix(inner))
    if regex(r"\d+[:-]", re.ASCII).fullmatch(head):
        return Prefix(r"\d{1,9}[:-](?!\d\d[:-])", is_slight=True)
    stem = head.rstrip(" ")
    pattern = " *" if stem[0] == " " or stem[0].isdigit() else ""
    for word in regex(r"[0-9a-f]{8,}(?![a-z])|\d+|[A-Za-z]+| +|.", re.ASCII).findall(
        stem.lstrip(" ")
    ):
        if word[0] == " ":
            pattern += " *" if pattern.endswith(" *") else " +"
        elif kind := _kind_of(word):
            pattern += f"(?i:{'|'.join(kind)}) *"
        elif word.isdigit():
            pattern += r"\d+"
        else:
            pattern += "[0-9a-f]+" if len(word) > 7 and not word.isalpha() else re.escape(word)
    if gap := len(head) - len(stem):
        pattern = f"{pattern.removesuffix(' *')}(?: {{1,{gap}}}|$|(?=\t))"
    elif pattern.endswith(',"'):
        pattern += "?"
    elif pattern.endswith(","):
        pattern += '"?'
    return Prefix(pattern, _is_slight(head), is_learnt=True)


def grep_part(head: str) -> str:
    """The end of a prefix that grep wrote, before any other program added its own."""
    if head[-1] not in ":-" or not any(hint in head for hint in _FILE_HINTS):
        return ""
    found = regex(rf"(?<![\w./\\~@-])(?!\+){_FILE}[:-](?:\d+[:-])?$", re.ASCII).search(head)
    return found[0] if found else ""


def in_common(run: list[str]) -> Prefix | None:
    """The prefix of the first of some lines that have no time stamp of HTCondor's."""
    first = run[0]
    has_keys = '"' in first and (first[0] == "{" or "=" in first.partition(" ")[0])
    if has_keys and (key := _message_key(run)):
        return _under_key(key)
    if len(run) < 2 or not _begin_alike(first, run[1]):
        return None
    if _are_found_lines(run):
        return _FOUND_LINE
    if head := _before_landmark(run) or _line_number(run) or _before_string(run):
        return like(head)
    if mark := _MARK.match(first):
        marked = [row for row in run if row.startswith(mark[0].rstrip())]
        output, remark = _OUTPUT.search, _DATED_REMARK.match
        shows = any(output(row) and not remark(row) for row in marked)
        return like(mark[0]) if shows and run[1] in marked and len(marked) * 2 > len(run) else None
    heads: list[str] = []
    end = 0
    while len(heads) < 12 and (field := _FIELD.match(first, end, _LONGEST)):
        end = field.end()
        heads.append(first[:end])
    for head in reversed(heads):
        if _kind_of(head.strip(" \t:[]-")):  # a level alone is part of the message
            break
        if (
            regex(r"(?:[-|:\]>Z]|[A-Z]{4}| [FP])\s$", re.ASCII).search(head)
            and _RELAYS.search(head)
            and not regex(r"[\d. |]+\| $", re.ASCII).match(head)  # a table's first cells
            and _is_shared(head, run[:4])
        ):
            return like(head)
    return None


def well_known(row: str) -> Prefix | None:
    """A lone line has nothing in common with another, but may be grep's, a journal's or a log's."""
    start = row[:260]
    if ":" in start or "-" in start:
        word = start.partition(" ")[0]
        if len(word) != 3 and word.isalpha():
            return None
        dated = start.count(":") > 1 and (word.lstrip("[")[:4].isdigit() or len(word) == 3)
        for prefix, likely in (
            (_GREP, any(hint in word for hint in _FILE_HINTS)),
            (_NUMBERED, word[:1].isdigit()),
            (_JOURNAL, dated and ("]:" in start or "kernel:" in start)),
            (_LOGGER, (dated or word.count(":") > 1) and any(map(str.isupper, start[:80]))),
        ):
            if likely and regex(prefix.pattern, re.ASCII).match(row):
                return prefix
    return None


def origin(head: str) -> tuple[str, str]:
    """The name of the repair, and the file or program that a prefix names."""
    if inner := grep_part(head):
        return "grep prefixes", regex(r"[:-](?:\d+[:-])?$", re.ASCII).sub("", inner)
    if unit := regex(r"([\w.-]{1,40})(?:\[\d+\]|(?<=kernel)): ?$", re.ASCII).search(head):
        return "journal prefixes", unit[1]
    names_file = any(hint in head for hint in _FILE_HINTS)
    if names_file and (
        file := regex(rf"(?<![\w./\\~@+-]){_FILE}(?![A-Za-z])", re.ASCII).search(head)
    ):
        return "logger prefixes", file[0]
    if regex(r"(?:\S*[./]\S*:)?\d+[:-]", re.ASCII).fullmatch(head):
        return "grep prefixes", ""
    if _is_slight(head):
        return "line numbers" if any(map(str.isdigit, head)) else "marks before lines", ""
    program = regex(r"condor_[a-z_]+|^[\w.-]+(?= +\| $|: $)", re.ASCII).search(head)
    return "logger prefixes", program[0] if program else ""


def _is_slight(head: str) -> bool:
    return not any(map(str.isalpha, head)) and head.count(":") < 2


def _kind_of(word: str) -> tuple[str, ...]:
    return next((kind for kind in _VARYING if word.lower() in kind), ())


def _shape(text: str) -> str:
    return regex(rf"(?:\d+|{_LEVEL}) *", re.ASCII).sub("0", text)


def _begin_alike(first: str, second: str) -> bool:
    one, other = first.lstrip()[:1], second.lstrip()[:1]
    return one == other or (one + other).isdigit() or first.startswith(("INFO", "DEBUG"))


def _line_number(run: list[str]) -> str:
    """The first line's, if the lines count up by one."""
    number = regex(r" *(\d{1,9})(?:\t|: ?| \| | |$)", re.ASCII).match
    heads = [number(row) for row in run[:4]]
    first = heads[0]
    if not first or (len(heads) < 3 and first[0][0] != " "):
        return ""
    counts = all(head and int(head[1]) == int(first[1]) + n for n, head in enumerate(heads))
    # A table may count up too, as `condor_q -af ProcId ExitCode` does.
    padded = first[0].startswith("  ") or not first[0].endswith(f"{first[1]} ")
    return first[0] if counts and padded and int(first[1]) else ""


def _are_found_lines(run: list[str]) -> bool:
    """As `grep -n` numbers them, in files of any name."""
    return all(map(regex(_FOUND_LINE.pattern, re.ASCII).match, run[:2]))


def _is_shared(head: str, run: list[str]) -> bool:
    shape = _shape(head).rstrip("\"'").strip()
    others = (_shape(row[: len(head) + 20]).lstrip() for row in run[1:])
    return len(run) > 1 and all(other.startswith(shape) for other in others)


def _before_landmark(run: list[str]) -> str:
    if not any(hint in run[0] for hint in _LANDMARK_HINTS):
        return ""
    landmark = _LANDMARK.search(run[0], 0, _LONGEST)
    head = run[0][: landmark.start()] if landmark else ""
    stem = head.rstrip(" ")
    head = head[: len(stem) + 1]
    return head if stem.strip('\t{["<') and _is_shared(head, run[:3]) else ""


def _before_string(run: list[str]) -> str:
    """The first line's start, if each is a string in a list or the last cell of a CSV row."""
    if '"' not in run[0]:
        return ""
    heads = [
        regex(r'( *"|[^"\s]*,")(?:[^"\\]|\\.|"")*+",?$', re.ASCII).match(row) for row in run[:3]
    ]
    return heads[0][1] if heads[0] and all(heads) else ""


def _message_key(run: list[str]) -> str:
    """In JSON lines or logfmt, the key whose values are the most like sentences."""
    if any(key in run[0] for key in _AD_KEYS) or (run[0][0] == "{" and run[0][-1] != "}"):
        return ""
    scores: dict[str, int] = {}
    for row in run:
        for quoted, bare, value in _PAIR.findall(row[:4000]):
            named = (quoted or bare).lower().lstrip("@") in _MESSAGE_KEYS
            if named or (quoted and len(run) > 1):
                key = f'"{quoted}"' if quoted else f"{bare}="
                scores[key] = scores.get(key, 0) + max(value.count(" ") - 1, 0) + 2 * named
    best = max(scores, key=scores.__getitem__, default="")
    # Beside a lone message may stand the error that it is about.
    rivals = sum(score > 0 for score in scores.values())
    return best if best and scores[best] and (rivals == 1 or len(run) > 1) else ""


def _under_key(key: str) -> Prefix:
    value = """ ?: ?["']""" if key[0] in "\"'" else '"?'
    # A line whose error has a key of its own is read whole.
    whole = "" if regex(_ERROR_KEY).search(key) else rf'(?!.*\b{_ERROR_KEY}"? ?[:=] ?"[^" ]+ [^"])'
    return Prefix(rf"{whole}.{{0,2000}}?(?<!\w){re.escape(key)}{value}", is_learnt=True)
