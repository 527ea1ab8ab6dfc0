"""Have the engine read one record of each form, and the others by where their variables stand.

A record's *shape* is its text with every digit made 0, and its *blank* has the names made 1 too,
so that each value has a fixed place. Blanks that differ only in widths have one *wording*.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate, pairwise
from operator import itemgetter
from struct import Struct
from typing import Any

from stringzilla import Str

from condorbot.diagnosis.histories import handles_of, place_fields
from condorbot.facts.observation import Observation
from condorbot.facts.sizes import NEAR_LIMIT
from condorbot.readers.records import DAG_LOG, EVENT_LOG
from condorbot.scan.blocks import zeroed
from condorbot.scan.event_figures import Abridger
from condorbot.scan.gists import Gists
from condorbot.scan.memo import Memo
from condorbot.scan.variables import Deciders, Span, Spans, overlapping, spans_in

COLUMNS = ("job", "handle", "stamp", "host", "user")
# The orders in which most events, and most daemons' lines, give the COLUMNS.
_JOB_FIRST, _STAMP_FIRST = itemgetter(0, 2, 1, 3, 4), itemgetter(2, 0, 1, 3, 4)
MOST_BYTES_REMEMBERED = 12 * 1024 * 1024
_ENTRY_BYTES = 250
_TRIES = 8
_ANY_TO_DIGIT = bytes(ord("1") + byte % 9 for byte in range(256))

# A value's first and last variable, with how many bytes it has before and after them; or a value
# with no variable in it.
Place = tuple[int, int, int, int] | bytes
Cells = tuple[bytes, ...]
# Cuts some stretches from the record that begins at that place in the text.
Cutter = Callable[[bytes, int], Cells]
Arranger = Callable[[Any], Any]
# The mark, what cuts the values, and what puts them in order. Empty if of no consequence.
Reading = tuple[str, Cutter, Arranger | None] | tuple[()]


@dataclass(slots=True)
class _Wording:
    """`deciders` is None if every variable may decide. `places` is by a Form's key."""

    deciders: Deciders | None
    places: dict[Hashable, tuple[str, list[Place]]] = field(default_factory=dict)


@dataclass(slots=True)
class Form:
    """Records of one blank for which `key` gives the same have the same reading."""

    key: Callable[[bytes, int], Hashable] | None
    readings: dict[Hashable, Reading]
    wording: _Wording
    spans: Spans


class Forms:
    """Those of one log. A shape that is never of consequence is `idle`.

    Each new gist gets one character as its *mark*, under which `samples` has it with a record.
    With `everything`, each record that could belong to a job is of consequence.
    """

    def __init__(self, log: str, gists: Gists, *, everything: bool) -> None:
        self.order: Arranger = _JOB_FIRST if log == EVENT_LOG else _STAMP_FIRST
        self.by_shape: dict[Str, Form] = {}
        self.idle: set[Str] = set()
        self._by_blank: dict[bytes, Form | None] = {}
        self.samples: dict[str, tuple[int, bytes]] = {}
        self._marks: dict[int, str] = {}
        self._log, self._gists, self._everything = log, gists, everything
        self._wordings: dict[bytes, _Wording | None] = {}
        self._abridger = Abridger(gists)
        self._remembered = self._outlined = 0
        self._random = random.Random(0)

    def form(self, shape: bytes, record: bytes) -> tuple[Form | None, bytes]:
        """The form of a shape not yet known, and the record as that form has it."""
        if self._log == EVENT_LOG and (shorter := self._abridger.abridged(shape, record)):
            # A shape lacks the bytes that open every record.
            shape, record = zeroed(shorter)[len(record) - len(shape) :], shorter
            if form := self.by_shape.get(Str(shape)):
                return form, record
        self._remember(len(shape))
        blank = self._gists.variables.blank(zeroed(record))
        if blank not in self._by_blank:
            self._by_blank[blank] = self._new_form(blank, record)
        if form := self._by_blank[blank]:
            self.by_shape[Str(shape)] = form
        else:
            self.idle.add(Str(shape))
        return form, record

    def _new_form(self, blank: bytes, record: bytes) -> Form | None:
        outline = self._gists.variables.outline(blank)
        self._remember(len(blank))
        if outline not in self._wordings:
            self._outlined += len(outline) + _ENTRY_BYTES
            self._wordings[outline] = self._wording(record)
        if not (wording := self._wordings[outline]):
            return None
        spans = spans_in(blank)
        self._remember(64 * len(spans))
        return Form(_key(wording.deciders, spans, len(blank)), {}, wording, spans)

    def reading(self, form: Form, key: Hashable, record: bytes) -> Reading:
        wording, spans = form.wording, form.spans
        self._remember(0 if wording.deciders else len(record))
        if key not in wording.places:
            self._outlined += _ENTRY_BYTES
            if (seen := self._of_consequence(record)) is None:
                wording.places[key] = "", []
                return form.readings.setdefault(key, ())
            gist, values = self._gists.gist(seen), _values(seen)
            mark = self._marks.setdefault(gist, chr(len(self._marks)))
            self.samples.setdefault(mark, (gist, record))
            places = wording.deciders and self._traced(values, record, spans, wording.deciders)
            if not places:
                # Its values could not be traced to their places, so they hold for it alone.
                reading: Reading = mark, lambda *_: values, self.order
                return reading if wording.deciders else form.readings.setdefault(key, reading)
            wording.places[key] = mark, places
        mark, places = wording.places[key]
        stretches = _stretches(places, spans, record)
        return form.readings.setdefault(
            key, (mark, *_in_columns(self.order, *stretches)) if places else ()
        )

    def _remember(self, size: int) -> None:
        """Wordings are far dearer to learn again than shapes, so each has its own allowance."""
        self._remembered += size + _ENTRY_BYTES
        if self._remembered > MOST_BYTES_REMEMBERED:
            self._remembered = 0
            for known in (self.by_shape, self.idle, self._by_blank):
                known.clear()
        if self._outlined > MOST_BYTES_REMEMBERED // 4:
            self._outlined = 0
            self._wordings.clear()

    def _wording(self, record: bytes) -> _Wording | None:
        if (seen := self._gists.observation(record, self._log)) is None:
            return None
        deciders = self._gists.variables.deciders(record, seen)
        if deciders and not deciders.deciding and not self._of_consequence(record):
            return None
        return _Wording(deciders)

    def _traced(
        self, values: tuple[bytes, ...], record: bytes, spans: Spans, deciders: Deciders
    ) -> list[Place] | None:
        """Where a value is in doubt, the engine reads the record with its variables scrambled."""
        at = record.find(values[2])
        stamp = _among(spans, at, at + len(values[2])) if at >= 0 else None
        if not stamp:
            return None
        kept = {*deciders.deciding, *deciders.sizes.values(), *range(stamp[0], stamp[2] + 1)}
        named = b" ".join(values)
        free = [
            (start, end)
            for n, (start, end) in enumerate(spans)
            if n not in kept and (record[start:end].isdigit() or record[start:end] in named)
        ]
        probe, empty = record, [not value for value in values]
        for attempt in range(_TRIES):
            # An event pads its job's id, so that is found only in scrambled digits.
            if attempt or self._log == EVENT_LOG:
                probe = self._scrambled(record, free)
            seen = self._of_consequence(probe)
            if seen is None or [not value for value in _values(seen)] != empty:
                continue
            job, *others = _values(seen)
            # XML and JSON give a job's cluster and proc apart, so the proc gets a place at the end.
            cluster, *proc = job.split(b".") if seen.record.attributes else [job]
            places = [_place(value, probe, spans) for value in (cluster, *others, *proc)]
            places[COLUMNS.index("stamp")] = stamp
            if None not in places:
                return [place for place in places if place is not None]
        return None

    def _scrambled(self, record: bytes, spans: Spans) -> bytes:
        digits = self._random.randbytes(len(record)).translate(_ANY_TO_DIGIT)
        probe = bytearray(record)
        for start, end in spans:
            probe[start:end] = digits[start:end]
        return bytes(probe)

    def _of_consequence(self, record: bytes) -> Observation | None:
        if (seen := self._gists.observation(record, self._log)) is None:
            return None
        wanted = self._everything and (seen.record.job or any(handles_of(seen)))
        return seen if wanted or seen.record.log == EVENT_LOG or self._gists.matters(seen) else None


def _values(seen: Observation) -> tuple[bytes, ...]:
    """The COLUMNS. The handle is a pid, slot or node, or a space in one starter's own log."""
    record = seen.record
    handles = dict(handles_of(seen))
    handle = handles.get("slot") or handles.get(record.log) or handles.get("ShadowLog", "")
    if record.log == DAG_LOG:
        handle = seen.fields.get("node", "")
    context = {n: v for fact in seen.facts if fact.is_context for n, v in fact.fields.items()}
    values = (
        record.job or seen.fields.get("node_job", ""),
        " " if "stretch" in handles else handle,
        record.time,
        place_fields(context).get("host", ""),
        context.get("owner", ""),
    )
    return tuple(value.encode() for value in values)


@lru_cache(maxsize=4096)
def _cutter(*stretches: Span) -> Cutter:
    """Unless they overlap, a Struct cuts them in a third of the time that slicing takes."""
    layout, at = "", 0
    for start, end in stretches:
        if start < at:
            return lambda text, at: tuple([text[at + start : at + end] for start, end in stretches])
        layout, at = f"{layout}{start - at}x{end - start}s", end
    return Struct(layout).unpack_from


@lru_cache(maxsize=4096)
def _in_columns(order: Arranger, *stretches: Span) -> tuple[Cutter, Arranger | None]:
    """Values that stand in the log's usual `order` need no arranging."""
    in_text = sorted(set(stretches))
    places = list(map(in_text.index, stretches))
    if len(stretches) > len(COLUMNS):
        arranged = itemgetter(*places)

        def with_proc(cells: Cells) -> object:
            cluster, *others, proc = arranged(cells)
            return order((b"%b.%b" % (cluster, proc), *others))

        return _cutter(*in_text), with_proc
    # An empty value may as well stand right after the one before.
    usual = list(accumulate(order(stretches), lambda a, b: b if b[0] < b[1] else (a[1], a[1])))
    if all(before[1] <= after[0] for before, after in pairwise(usual)):
        return _cutter(*usual), None
    return _cutter(*in_text), itemgetter(*order(places))


def _key(
    deciders: Deciders | None, spans: Spans, size: int
) -> Callable[[bytes, int], Hashable] | None:
    if deciders is None:
        return _cutter((0, size))
    if not deciders.deciding:
        return None
    deciding = _cutter(*map(spans.__getitem__, sorted(deciders.deciding)))
    key: Callable[[bytes, int], Hashable] = deciding
    for used, most in deciders.comparisons():
        key = _with_pressure(key, _cutter(spans[used], spans[most]))
    return key


def _with_pressure(
    key: Callable[[bytes, int], Hashable], amounts: Cutter
) -> Callable[[bytes, int], Hashable]:
    return lambda text, at: (key(text, at), _PRESSURES[amounts(text, at)])


def _pressure(amounts: Cells) -> int:
    used, limit = map(float, amounts)
    return 1 + (used >= NEAR_LIMIT * limit) + (used > limit) if limit else 0


_PRESSURES = Memo(_pressure)


def _place(value: bytes, probe: bytes, spans: Spans) -> Place | None:
    """None if the value is not there, or by chance is there twice."""
    places: list[Place] = []
    at = -1
    while value.strip() and (at := probe.find(value, at + 1)) >= 0:
        if not overlapping(spans, at, at + len(value)):
            places.append(value)
        places += filter(None, [_among(spans, at, at + len(value))])
    return value if not value.strip() else places[0] if len(set(places)) == 1 else None


def _among(spans: Spans, start: int, end: int) -> tuple[int, int, int, int] | None:
    """None if the stretch has no variable, or cuts one in two."""
    if not (inside := overlapping(spans, start, end)):
        return None
    before, after = spans[inside[0]][0] - start, end - spans[inside[-1]][1]
    return (inside[0], before, inside[-1], after) if before >= 0 and after >= 0 else None


def _stretches(places: list[Place], spans: Spans, record: bytes) -> Spans:
    stretches, size = [], len(record)
    for place in places:
        if isinstance(place, bytes):
            start = record.find(place)
            stretches.append((start, start + len(place)))
        else:
            start, end = spans[place[0]][0] - place[1], spans[place[2]][1] + place[3]
            stretches.append((start if start > 0 else 0, end if end < size else size))
    return stretches
