"""Join lines that mail broke at a space, or that a terminal broke anywhere."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import pairwise

from condorbot.paste.lines import LONGEST_LINE, Line
from condorbot.paste.shapes import CUT, EVENT_START, PROMPT, SETTING_NAME, TIME, by_shape, shape_of
from condorbot.regex import regex

NARROWEST_MAIL, USUAL_MAIL, WIDEST_MAIL = 58, 70, 82
TERMINAL_WIDTHS = (80, 100, 120, 132, 160, 200)
# Few terminals are wider, and two long lines of one length may be one message twice.
_WIDE = 250
_BLOCK, _MOST_PIECES = 500, 70
_STAMP_WIDTH = 16

_STAMPED = regex(rf"{TIME} \S", re.ASCII)
_MAY_BE_STAMPED = regex(r".{4,30}:\d\d:\d\d|\(?1\d{9}", re.ASCII)
_OFTEN_BEGINS = regex(rf"\d\d/\d\d/\d\d \d\d:\d\d:\d\d \S|{EVENT_START}|\.\.\.$", re.ASCII)
_BEGINS = regex(
    rf"{CUT}|Code -?\d+ Subcode|\([01]\) [A-Z]|-?\d+ - [A-Z]|Usr \d"
    r"|</?c>|<a n=|[\[\]{},]+$|\"\w+\": |\[\d+\] \w|-- |\d+\.\d+:? \S+ \d+/\d+ |\d+\.\d{3}: "
    r"|Partitionable Resources|(?:Cpus|GPUs|Disk \(KB\)|Memory \(MB\)) :"
    r"|(?:Trying to|Can not) reconnect"
    r"|SlotName:|DAG Node:|start(?:d|er) address:|Total for |Stack dump|Caught signal|Traceback "
    r"|\S+ ?\[0x\w+\]$|\d+ \( .* \) ?\d|-{4,}|Condition Machines"
    r"|The Requirements expression for |[-dl](?:[-r][-w][-xsStT]){3}[.+@]? \d|total [\d.]+[KMG]?$"
    r"|OWNER BATCH_NAME|ID OWNER |\S+ \S+(?: \S+)? \d+/\d+ \d\d:\d\d [\d_]+ [\d_]"
    r"|\S+ \S+ \S+ (?:Owner|Unclaimed|Matched|Claimed|Preempting|Drained|Backfill) [A-Z][a-z]+ \d"
    r"|\d+ (?:are|reject|match|slots) |[A-Z][^=]*\?$",
    re.ASCII,
)
# These begin a line of their own unless the line above is known to be one message.
_MAY_BEGIN = regex(
    rf"{SETTING_NAME} ?=(?![=?!])|(?:ERROR|WARNING|Error|Warning|FATAL)\b|[A-Z_]{{2,20}}:-?\d+:|#"
    r"|(?:INFO|DEBUG):"
    r"|use \w+ ?:|(?i:queue)\b(?! [a-z]+ [a-z]+ [a-z])|[\w.]+(?:Error|Exception):|\S+: line \d+:",
    re.ASCII,
)
_COMMAND = regex(PROMPT, re.ASCII, needs=("$", "#", "%", ":\\"))
_MORE_ARGUMENTS = regex(
    r"(?![A-Z][a-z']+ [a-z]|\d+\b|[A-Za-z_]+:-?\d+:[A-Za-z])(?:[^:]|:(?! ))*", re.ASCII
)
_NAMES_ITS_PROGRAM = regex(r"[A-Za-z][\w@.-]{2,}: ", re.ASCII)
# After a stop, these show that the line above filled a terminal's width only by chance.
_OPENS_A_LINE = regex(rf"{_NAMES_ITS_PROGRAM.pattern}|[A-Z][a-z']+,? [a-z]", re.ASCII)
_SENTENCE = regex(r"[A-Z][a-z']*,? [a-z]", re.ASCII)


def unwrapped(lines: Iterable[Line], repairs: set[str]) -> Iterator[Line]:
    """Blank lines are kept."""
    block: list[Line] = []
    begins = by_shape(_begins)
    for line in lines:
        if not line.text or (
            len(block) >= _BLOCK
            and (line.indented or len(block) >= _BLOCK + _MOST_PIECES or begins(line.text))
        ):
            yield from _rejoined(block, begins, repairs)
            block = []
        if line.text:
            block.append(line)
        else:
            yield line
    yield from _rejoined(block, begins, repairs)


def _begins(text: str) -> bool:
    return bool(
        _OFTEN_BEGINS.match(text)
        or _BEGINS.match(text)
        or _COMMAND.match(text)
        or (_MAY_BE_STAMPED.match(text) and _STAMPED.match(text))
    )


def _is_stamped(text: str) -> bool:
    if _OFTEN_BEGINS.match(text):
        return text[0] != "."
    return bool(_MAY_BE_STAMPED.match(text) and _STAMPED.match(text))


def _is_whole(block: list[Line]) -> bool:
    """Short lines were never wrapped, nor was an ad in which each line names an attribute."""
    return (
        len(block) < 2
        or all(line.width < NARROWEST_MAIL // 2 for line in block)
        or all(
            above.width + len(line.text.partition(" ")[0]) < NARROWEST_MAIL - 1
            for above, line in pairwise(block)
        )
        or (len(block) > 8 and all(line.text.partition(" ")[2][:2] == "= " for line in block))
    )


def _rejoined(block: list[Line], begins: Callable[[str], bool], repairs: set[str]) -> list[Line]:
    if _is_whole(block):
        return block
    loose = [
        not (line.indented or (line.prefixed and not line.relayed) or begins(line.text))
        for line in block[1:]
    ]
    if not any(loose):
        return block
    terminal = _terminal_width(block, loose)
    mail = _mail_width(block, loose)
    whole = [current := block[0]]
    for (above, line), is_loose in zip(pairwise(block), loose, strict=True):
        glue = None
        if above.number != line.number and len(current.text) < LONGEST_LINE:
            if above.width == terminal and _may_be_the_rest(current, line):
                glue = " " if line.indented or above.ends_in_space else ""
            elif is_loose:
                glue = _glue(current, above, line, mail, terminal)
        if glue is None or _is_table(above, line) or _begin_alike(current, line):
            whole.append(current := line)
        else:
            repairs.add("wrapped lines")
            current.text += glue + line.text
            current.last = line.last
    return whole


def _may_be_the_rest(current: Line, line: Line) -> bool:
    """A command may fill the terminal's width by chance, with its output below it."""
    is_output = ": " in line.text and _COMMAND.match(current.text)
    return not (_is_stamped(line.text) or line.text == "..." or is_output)


def _begin_alike(first: Line, second: Line) -> bool:
    """As the lines of a log do, whose time stamp we may not know."""
    if len(first.text) > _STAMP_WIDTH and second.text.startswith(first.text[:_STAMP_WIDTH]):
        return True
    start = shape_of(first.text[:_STAMP_WIDTH])
    is_stamp = len(start) == _STAMP_WIDTH and b"00" in start and not start.isalnum()
    return is_stamp and start == shape_of(second.text[:_STAMP_WIDTH])


def _is_table(above: Line, line: Line) -> bool:
    """One is a rule of dashes, or their columns line up."""
    if _is_rule(above.text) or _is_rule(line.text):
        return True
    if not (above.padded and line.padded):
        return False
    first, second = _column_edges(shape_of(above.padded)), _column_edges(shape_of(line.padded))
    return len(first & second) >= 2 or (len(first) >= 6 and len(second) >= 6)


def _is_rule(text: str) -> bool:
    """Or the marks with which a compiler or a traceback points at the line above."""
    return not text.strip("~^ ") or (len(text) > 8 and not text.strip("-=+| "))


@lru_cache(maxsize=256)
def _column_edges(shape: bytes) -> frozenset[int]:
    row = shape.decode(errors="replace").rstrip()
    edges = regex(r"(?<=\S)(?=  )|(?<=  )(?=\S)", re.ASCII).finditer(row)
    return frozenset(edge.start() for edge in edges)


def _is_more_arguments(command: str, line: Line) -> bool:
    """A table's heading is padded, or repeats the names that the command asked for."""
    is_heading = line.padded or set(line.text.split()) <= set(command.split())
    if is_heading or not _MORE_ARGUMENTS.fullmatch(line.text):
        return False
    is_open = command.count("'") % 2 or command.count('"') % 2 or command[-1] in "|\\"
    wants_value = command.rpartition(" ")[2][:1] == "-"
    # A whole command is taken for wrapped only at a width that mail commonly has.
    is_full = len(command) + 1 + len(line.text.partition(" ")[0]) >= USUAL_MAIL
    return bool(is_open or wants_value or is_full or line.text[0] in "-|")


def _glue(current: Line, above: Line, line: Line, mail: int, terminal: int) -> str | None:
    """What stood between the two lines, or None if they were always two."""
    if _COMMAND.match(current.text) and not _is_more_arguments(current.text, line):
        return None
    stamped = _is_stamped(current.text)
    if line.prefixed and not (stamped or current.indented):
        return None
    one_message = stamped or (current.indented and not _MAY_BEGIN.match(current.text))
    if not one_message and _MAY_BEGIN.match(line.text) and current.text.count('"') % 2 == 0:
        return None
    if not one_message and current.text[-1] == ":" and _NAMES_ITS_PROGRAM.match(line.text):
        return None
    if above.width == terminal - 1 or (
        stamped and above.ends_in_space and above.width >= NARROWEST_MAIL
    ):
        return " "
    first_word = line.text.partition(" ")[0]
    if line.depth > above.depth:
        # The tail began with a comparison, which looked like quoting.
        full = mail and above.width + 2 > mail and not current.text.endswith(":")
        return " > " if full else None
    if line.depth < above.depth and (not stamped or _SENTENCE.match(line.text)):
        return None
    if above.width in TERMINAL_WIDTHS and stamped and not mail:
        return ""
    if stamped and above.width > 76 and current.text[-1].isdigit() and first_word[0].isdigit():
        return " " if mail else ""
    if mail and above.width + 1 + len(first_word) > mail:
        return " "
    if line.double_spaced:
        return None
    # Mail that was wrapped twice leaves short lines in the middle of a message.
    if (
        (stamped or current.last > current.number)
        and max(above.width, len(current.text)) >= NARROWEST_MAIL
        and _is_cut_short(current.text, line.text)
    ):
        return " "
    return None


def _is_cut_short(text: str, tail: str) -> bool:
    unclosed = text.count("(") > text.count(")") or text.count('"') % 2 == 1
    return unclosed or (text[-1] not in ".!" and re.match(r"[a-z<(/\d-]\S*( |$)", tail) is not None)


def _mail_width(block: list[Line], loose: list[bool]) -> int:
    """The width at which the block was wrapped at spaces, or 0."""
    widths = sorted(line.width for line in block if " " in line.text)
    if not widths:
        return 0
    if widths[-1] <= WIDEST_MAIL:
        return max(NARROWEST_MAIL, min(widths[-1], USUAL_MAIL))
    # Wider wrapping shows as several nearly full lines, each with a loose tail.
    tails = [
        is_loose and not _MAY_BEGIN.match(line.text)
        for (above, line), is_loose in zip(pairwise(block), loose, strict=True)
        if 0 <= widths[-1] - above.width < 12
    ]
    stamped = any(_is_stamped(line.text) for line in block)
    return widths[-1] - 4 if stamped and sum(tails) >= 3 and 2 * sum(tails) > len(tails) else 0


def _terminal_width(block: list[Line], loose: list[bool]) -> int:
    """The width at which the block was cut without regard to words, or 0."""
    widest = max(line.width for line in block)
    spaced = max((line.width for line in block if " " in line.text), default=widest)
    # Mail leaves a word that is too long on a line of its own.
    if widest < NARROWEST_MAIL or spaced <= WIDEST_MAIL < widest:
        return 0
    before_tails = Counter(
        above.width
        for (above, line), is_loose in zip(pairwise(block), loose, strict=True)
        if is_loose and not _MAY_BEGIN.match(line.text) and not above.ends_in_space
    )
    full = before_tails[widest]
    # Wrapping at spaces leaves lines a little short of full; cutting never does.
    ragged = sum(before_tails[width] for width in range(widest - 12, widest - 1))
    enough = 1 if widest in TERMINAL_WIDTHS else 2 if WIDEST_MAIL < widest <= _WIDE else 4
    if full == 1 and any(
        above.width == widest and above.text[-1] in ".:)!" and _OPENS_A_LINE.match(line.text)
        for above, line in pairwise(block)
    ):
        return 0
    return widest if full >= enough and ragged * 4 <= full - 1 else 0
