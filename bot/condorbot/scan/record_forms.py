"""Have the engine read one record of each form, and the others by where their numbers stand.

A record's *shape* is its text with every digit made 0, so in one shape each value has a fixed
place. Shapes that differ only in the widths of numbers and spaces have one *wording*.
"""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter

from condorbot.diagnosis.histories import handles_of, place_fields
from condorbot.facts.observation import Observation
from condorbot.facts.sizes import NEAR_LIMIT
from condorbot.readers.records import EVENT_LOG
from condorbot.scan.blocks import DIGITS_TO_ZERO
from condorbot.scan.deciding_numbers import NUMERAL, NumeralFinder, Numerals, Spans, spans_in
from condorbot.scan.event_figures import Abridger
from condorbot.scan.gists import Gists

COLUMNS = ("job", "handle", "stamp", "host", "user")
MOST_BYTES_REMEMBERED = 12 * 1024 * 1024
_ENTRY_BYTES = 250
_TRIES = 8
_DIGIT = re.compile(rb"\d")
_ANY_TO_DIGIT = bytes(ord("1") + byte % 9 for byte in range(256))
_SOCKET = re.compile(rb"_[0a-f]{4}(?=[_>&])")
_SPACES = re.compile(rb"  +")

# A value's first and last number, with how many bytes it has before and after them; or a value
# with no number in it.
Place = tuple[int, int, int, int] | bytes
Cutter = Callable[[bytes], tuple[bytes, ...]]
# The gist, and what cuts the COLUMNS from a record. Empty for a record of no consequence.
Reading = tuple[int, Cutter] | tuple[()]


@dataclass(slots=True)
class _Wording:
    """`numerals` is None if every number may count. `places` is by a Form's key."""

    numerals: Numerals | None
    stamp: bytes
    places: dict[Hashable, tuple[int, list[Place]] | None] = field(default_factory=dict)


@dataclass(slots=True)
class Form:
    """Records of one shape for which `key` gives the same have the same reading."""

    key: Callable[[bytes], Hashable] | None
    readings: dict[Hashable, Reading]
    wording: _Wording


UNKNOWN = Form(None, {}, _Wording(None, b""))


class Forms:
    """Those of one log. A shape that is never of consequence has None in `by_shape`.

    `samples` collects a record for each new gist. With `everything`, each record that could belong
    to a job is of consequence.
    """

    def __init__(self, log: str, gists: Gists, finder: NumeralFinder, *, everything: bool) -> None:
        self.by_shape: dict[bytes, Form | None] = {}
        self.samples: dict[int, bytes] = {}
        self._log, self._gists, self._finder = log, gists, finder
        self._everything = everything
        self._wordings: dict[bytes, _Wording | None] = {}
        self._abridger = Abridger(gists, finder)
        self._remembered = self._outlined = 0
        self._random = random.Random(0)
        self._spans = lru_cache(maxsize=1)(spans_in)

    def form(self, shape: bytes, record: bytes) -> tuple[Form | None, bytes]:
        """The form of a shape not yet known, and the record as that form has it."""
        if self._log == EVENT_LOG and (shorter := self._abridger.abridged(shape, record)):
            return self._form(shorter.translate(DIGITS_TO_ZERO), shorter), shorter
        # A socket's name ends in random hexadecimal digits.
        form = self._form(_SOCKET.sub(b"_0000", shape) if b"sock=" in shape else shape, record)
        self._remember(len(shape))
        self.by_shape[shape] = form
        return form, record

    def _form(self, shape: bytes, record: bytes) -> Form | None:
        if (form := self.by_shape.get(shape, UNKNOWN)) is not UNKNOWN:
            return form
        self._remember(len(shape))
        form = None
        outline = _SPACES.sub(b" ", NUMERAL.sub(b"0", shape))
        if outline not in self._wordings:
            self._outlined += len(outline) + _ENTRY_BYTES
            may_matter = self._everything or self._log == EVENT_LOG or self._gists.may_matter(shape)
            self._wordings[outline] = self._wording(record) if may_matter else None
        if wording := self._wordings[outline]:
            form = Form(_key(wording.numerals, self._spans(record)), {}, wording)
        self.by_shape[shape] = form
        return form

    def reading(self, form: Form, key: Hashable, record: bytes) -> Reading:
        wording = form.wording
        self._remember(0 if wording.numerals else len(record))
        reading: Reading = ()
        spans = self._spans(record)
        if wording.numerals and key not in wording.places:
            self._learn(wording, wording.numerals, key, record, spans)
        if key not in wording.places:
            if seen := self._of_consequence(record):
                values = _values(seen)
                reading = self._gist(seen, record), lambda _: values
            # Its values could not be traced to their places, so they hold for it alone.
            if wording.numerals:
                return reading
        elif known := wording.places[key]:
            reading = known[0], _cutter([_slice(place, spans, record) for place in known[1]])
        form.readings[key] = reading
        return reading

    def _remember(self, size: int) -> None:
        """Wordings are far dearer to learn again than shapes, so each has its own allowance."""
        self._remembered += size + _ENTRY_BYTES
        if self._remembered > MOST_BYTES_REMEMBERED:
            self._remembered = 0
            self.by_shape.clear()
        if self._outlined > MOST_BYTES_REMEMBERED // 4:
            self._outlined = 0
            self._wordings.clear()
            self._abridger.forget()

    def _wording(self, data: bytes) -> _Wording | None:
        if (seen := self._gists.observation(data, self._log)) is None:
            return None
        numerals = self._finder.in_record(data, seen)
        if numerals and not numerals.deciding and not self._is_of_consequence(seen):
            return None
        return _Wording(numerals, seen.record.time.encode())

    def _learn(
        self, wording: _Wording, numerals: Numerals, key: Hashable, record: bytes, spans: Spans
    ) -> None:
        """Give the engine the record with its other numbers scrambled, and see where they went."""
        kept = {*numerals.deciding, *numerals.sizes.values()}
        stamp = _stamp_place(wording.stamp, record, spans)
        if stamp:
            kept.update(range(stamp[0], stamp[2] + 1))
        for _ in range(_TRIES):
            probe = self._scrambled(record, [span for n, span in enumerate(spans) if n not in kept])
            if (seen := self._of_consequence(probe)) is None:
                wording.places[key] = None
                return
            job, *others = _values(seen)
            # XML and JSON give a job's cluster and proc apart, so the proc gets a place at the end.
            cluster, *proc = job.split(b".") if seen.record.attributes else [job]
            places = [_place(value, probe, spans) for value in (cluster, *others, *proc)]
            places[COLUMNS.index("stamp")] = stamp
            if None not in places:
                traced = [place for place in places if place is not None]
                wording.places[key] = self._gist(seen, probe), traced
                return

    def _scrambled(self, record: bytes, spans: Spans) -> bytes:
        digits = self._random.randbytes(len(record)).translate(_ANY_TO_DIGIT)
        probe = bytearray(record)
        for start, end in spans:
            start += 2 * record.startswith(b"0x", start)
            probe[start:end] = digits[start:end]
        return bytes(probe)

    def _of_consequence(self, record: bytes) -> Observation | None:
        seen = self._gists.observation(record, self._log)
        return seen if seen and self._is_of_consequence(seen) else None

    def _is_of_consequence(self, seen: Observation) -> bool:
        if self._everything and (seen.record.job or any(handles_of(seen))):
            return True
        return seen.record.log == EVENT_LOG or self._gists.matters(seen)

    def _gist(self, seen: Observation, record: bytes) -> int:
        gist = self._gists.gist(seen)
        self.samples.setdefault(gist, record)
        return gist


def _values(seen: Observation) -> tuple[bytes, ...]:
    """The COLUMNS. A space is the handle of a log whose lines are all one starter's."""
    record = seen.record
    handles = dict(handles_of(seen))
    handle = handles.get("slot") or handles.get(record.log) or handles.get("ShadowLog", "")
    context = {n: v for fact in seen.facts if fact.is_context for n, v in fact.fields.items()}
    values = (
        record.job or seen.fields.get("node_job", ""),
        " " if "stretch" in handles else handle,
        record.time,
        place_fields(context).get("host", ""),
        context.get("owner", ""),
    )
    return tuple(value.encode() for value in values)


def _cutter(slices: list[slice]) -> Cutter:
    cut: Cutter = itemgetter(*slices)
    if len(slices) == len(COLUMNS):
        return cut

    def with_proc(record: bytes) -> tuple[bytes, ...]:
        cluster, *others, proc = cut(record)
        return b"%b.%b" % (cluster, proc), *others

    return with_proc


def _key(numerals: Numerals | None, spans: Spans) -> Callable[[bytes], Hashable] | None:
    if numerals is None:
        return bytes
    pairs = list(numerals.comparisons())
    if not (numerals.deciding or pairs):
        return None
    deciding = itemgetter(*(slice(*spans[n]) for n in sorted(numerals.deciding)))
    if not pairs:
        return deciding
    amounts = [(slice(*spans[used]), slice(*spans[limit])) for used, limit in pairs]

    def with_sizes(record: bytes) -> Hashable:
        pressure = 0
        for used_at, limit_at in amounts:
            used, limit = float(record[used_at]), float(record[limit_at])
            pressure = pressure * 4 + (limit > 0) * (
                1 + (used >= NEAR_LIMIT * limit) + (used > limit)
            )
        return deciding(record), pressure

    return with_sizes


def _stamp_place(example: bytes, record: bytes, spans: Spans) -> tuple[int, int, int, int] | None:
    """`example` is the stamp of another record with this wording."""
    pieces = (re.escape(piece).replace(b"\\ ", b" +") for piece in re.split(rb"\d+", example))
    found = re.search(rb"\d+".join(pieces), record)
    return found and _among(spans, *found.span())


def _place(value: bytes, probe: bytes, spans: Spans) -> Place | None:
    """None if the value is not there, or by chance is there twice."""
    if not _DIGIT.search(value):
        return value if value in probe else None
    places: list[Place] = []
    at = -1
    while (at := probe.find(value, at + 1)) >= 0:
        places += filter(None, [_among(spans, at, at + len(value))])
    return places[0] if len(places) == 1 else None


def _among(spans: Spans, start: int, end: int) -> tuple[int, int, int, int] | None:
    """None if the stretch cuts a number in two."""
    inside = [n for n, span in enumerate(spans) if span[0] < end and start < span[1]]
    if not inside:
        return None
    before, after = spans[inside[0]][0] - start, end - spans[inside[-1]][1]
    return (inside[0], before, inside[-1], after) if before >= 0 and after >= 0 else None


def _slice(place: Place, spans: Spans, record: bytes) -> slice:
    if isinstance(place, bytes):
        return slice(at := record.find(place), at + len(place))
    first, before, last, after = place
    return slice(spans[first][0] - before, spans[last][1] + after)
