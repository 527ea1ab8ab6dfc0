"""Blank out secrets, looking at a paste as given, less its margins, and with cut lines joined."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import accumulate, chain

from condorbot.paste.floods import FLOOD
from condorbot.paste.margins import Margin
from condorbot.paste.randomness import oddness
from condorbot.paste.secret_names import is_no_secret
from condorbot.paste.secrets import MASK, Found, find_secrets
from condorbot.paste.shapes import MOST_SHAPES, PROMPT, shapes_of
from condorbot.regex import regex

# It stands in for each character of a secret, so that widths hold until lines are rejoined.
BLANK = "\0"
_BLANKS = regex(f"{BLANK}{BLANK}*", re.ASCII)
_NARROWEST = 16
# Any more of a secret is found where cut lines are joined.
_MOST_ROWS = 4
_SURELY_BEGINS = regex(
    r"\d\d/\d\d[/ ][\d ]*\d:\d\d:|\d{3} \(\d+\.|\t|\.\.\.$| *\d+\.\d+ +\w+ +\d+/| *$|[$#] | {4}"
    rf"|(?i:queue)(?: |$)|(?=[^$#]{{0,160}}+[$#] )(?:{PROMPT})",
    re.ASCII,
)
_ACROSS = regex(r"(?<![A-Za-z0-9])(?=[A-Za-z0-9\n]{13})[A-Za-z0-9]++\n[A-Za-z0-9]++", re.ASCII)
_SETTING = regex(r"\+?[\w.]+ += ", re.ASCII)
_OWN_WORD = regex(
    r" |[A-Za-z][a-z]{0,6}[:,.]?(?: |$)|[A-Z][a-z]+(?:ion|ing|ed|back|ble|ry):? [a-z(]|[a-z]+  +: "
    r"|[A-Za-z_.]+ += "
    r"|[A-Z_]{3,}=[^\s=]|ERROR|WARN|condor_|[\w.]+Error\b|```|-----|--[a-z-]+(?: |$)",
    re.ASCII,
)

# A row, and a start and an end in it.
_Piece = tuple[int, int, int]


def blank_secrets(
    text: str, rows: list[str], margins: dict[int, Margin], floods: list[Found]
) -> dict[str, list[int]]:
    """Changes `rows`, the lines of `text`. Returns, for each kind found, its line numbers."""
    bodies, starts = rows, {row: margin.start for row, margin in margins.items()}
    found = list(_found(text, range(len(rows)), rows, {}, known=floods))
    if margins:
        bodies = rows.copy()
        for row, margin in margins.items():
            bodies[row] = rows[row][margin.start : margin.end]
        found += _found("\n".join(bodies), range(len(rows)), bodies, starts)
    cuts = _possible_cuts(rows, bodies)
    joined = sorted({*cuts, *cuts.values()})
    glued = [bodies[row] if row in cuts else f"{bodies[row]}\n" for row in joined]
    found += _found("".join(glued), joined, glued, starts, gap=0)

    kinds: dict[str, set[int]] = {}
    spans: dict[int, list[tuple[int, int]]] = {}
    cut_from = {below: above for above, below in cuts.items()} if found else {}
    for kind, pieces in found:
        row, start, _ = pieces[0]
        if row in cut_from and start == starts.get(row, 0):
            pieces[:0] = _random_end(cut_from[row], bodies, starts)
        if kind != FLOOD:
            pieces = _as_far_as_it_goes(pieces, bodies, starts, cuts)
        if kind and pieces:
            kinds.setdefault(kind, set()).add(pieces[0][0] + 1)
        for row, start, end in pieces:
            spans.setdefault(row, []).append((start, end))
    for row, blanks in spans.items():
        rows[row] = _blanked(rows[row], blanks)
    return {kind: sorted(lines) for kind, lines in kinds.items()}


def shown(text: str) -> str:
    return _BLANKS.sub(MASK, text) if BLANK in text else text


def _found(
    text: str,
    rows: range | list[int],
    parts: list[str],
    starts: dict[int, int],
    gap: int = 1,
    known: Iterable[Found] = (),
) -> Iterator[tuple[str, list[_Piece]]]:
    """`text` is `parts`, one from each of `rows`, with `gap` characters between them."""
    offsets: list[int] = []
    for kind, start, end in chain(known, find_secrets(text)):
        offsets = offsets or [0, *accumulate(len(part) + gap for part in parts)]
        pieces = []
        indexes = range(bisect_right(offsets, start) - 1, bisect_right(offsets, end - 1))
        for index in filter(parts.__getitem__, indexes):
            row, offset = rows[index], offsets[index]
            first, last = max(start - offset, 0), min(end - offset, len(parts[index].rstrip()))
            if first < last:
                pieces.append((row, starts.get(row, 0) + first, starts.get(row, 0) + last))
        if pieces:
            yield kind, pieces


def _possible_cuts(rows: list[str], bodies: list[str]) -> dict[int, int]:
    """Each row that may have been cut in the middle of a word, and the row that would go on."""
    if len(bodies) < 2:
        return {}
    cuts: dict[int, int] = {}
    above, previous, was_setting, went_on = 0, "", False, False
    # No digit decides anything here, so a long paste has few different pairs of rows.
    step = lru_cache(MOST_SHAPES)(_step)
    for row, body in enumerate(shapes_of(bodies)):
        if body:
            is_cut, was_setting, went_on = step(
                previous, len(rows[above]), body, was_setting, went_on
            )
            if is_cut:
                cuts[above] = row
            above, previous = row, body
    return cuts


def _step(
    above: str, length: int, body: str, was_setting: bool, went_on: bool
) -> tuple[bool, bool, bool]:
    """Whether the row `above` was cut, `body` is a setting, and it follows a full row."""
    if len(above) < 4 and not went_on:
        return False, False, False
    is_setting = " = " in body and _SETTING.match(body) is not None
    if (was_setting and is_setting and above.count('"') % 2 == 0) or (
        _SURELY_BEGINS.match(body) or above.endswith("-----")
    ):
        return False, is_setting, False
    # Escapes may have been added since, and a line that is cut twice has short pieces.
    width = len(body) - body.count("\\") - 3 * body.count("    ")
    full = length + 3 >= max(width, _NARROWEST)
    return full or went_on or above[-1] == "-" or _is_cut_word(above, body), is_setting, full


def _is_cut_word(above: str, below: str) -> bool:
    """Widths prove nothing once colours are gone or a line was wrapped twice."""
    if len(above) >= 4 and " " not in above:
        return True
    word = _ACROSS.search(f"{above[-12:]}\n{below[:12]}")
    letters = word[0].replace("\n", "") if word else ""
    return bool(letters) and (not letters.isalpha() or oddness(letters) >= 0.35)


def _as_far_as_it_goes(
    pieces: list[_Piece], bodies: list[str], starts: dict[int, int], cuts: dict[int, int]
) -> list[_Piece]:
    """A secret that ends a row goes on in the next, unless that has a first word of its own."""
    row, start, end = pieces[-1]
    if len(pieces) > 1 and _is_own_word(bodies[row], end - starts.get(row, 0)):
        row, start, end = pieces[0]
        shift = starts.get(row, 0)
        alone = len(pieces) == 2 and is_no_secret(bodies[row][start - shift : end - shift])
        return [] if alone else pieces[:-1]
    while row in cuts and end - starts.get(row, 0) == len(bodies[row]):
        row = cuts[row]
        length = len(bodies[row].partition(" ")[0].rstrip("\"',;:)]}"))
        if not length or _is_own_word(bodies[row], length):
            break
        start = starts.get(row, 0)
        end = start + length
        pieces.append((row, start, end))
        if len(pieces) > _MOST_ROWS:
            break
    return pieces


def _random_end(row: int, bodies: list[str], starts: dict[int, int]) -> list[_Piece]:
    """The last word of a row, if it may be the start of the secret below it."""
    word = regex(r"[A-Za-z0-9+/]{8,}$", re.ASCII).search(bodies[row], max(0, len(bodies[row]) - 40))
    if not word or oddness(word[0]) < (0.5 if word[0][1:].islower() else 0.3):
        return []
    return [(row, starts.get(row, 0) + word.start(), starts.get(row, 0) + word.end())]


def _is_own_word(body: str, length: int) -> bool:
    return " " not in body[:length] and _OWN_WORD.match(body) is not None


def _blanked(row: str, spans: Iterable[tuple[int, int]]) -> str:
    kept, reached = [], 0
    for start, end in sorted(spans):
        if end > reached:
            kept += [row[reached:start], BLANK * (end - max(start, reached))]
            reached = end
    return "".join([*kept, row[reached:]])
