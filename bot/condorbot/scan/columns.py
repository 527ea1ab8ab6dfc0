"""Turn a block of a log into columns, with one row for each record of consequence."""

from __future__ import annotations

import re
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.readers.records import EVENT_LOG
from condorbot.scan.blocks import DIGITS_TO_ZERO
from condorbot.scan.gists import Gists
from condorbot.scan.log_files import Source
from condorbot.scan.record_forms import COLUMNS, UNKNOWN, Forms

_WIDTH = len(COLUMNS)


class Batch(NamedTuple):
    """Columns of text are joined by line feeds. `starts` count from the block's `offset`.

    `samples` has a record for each gist that no earlier batch of this sifter had.
    """

    offset: int
    size: int
    gists: list[int]
    starts: list[int]
    jobs: bytes
    handles: bytes
    stamps: bytes
    hosts: bytes
    users: bytes
    samples: dict[int, bytes]


class Sifter:
    def __init__(self, catalog: Catalog, *, everything: bool = False) -> None:
        self.gists = Gists(catalog)
        self._everything = everything
        self._forms: dict[str, Forms] = {}

    def sift(self, source: Source, offset: int, block: bytes) -> Batch:
        if source.log not in self._forms:
            self._forms[source.log] = Forms(source.log, self.gists, everything=self._everything)
        forms = self._forms[source.log]
        gists, starts, cells = _rows(block, source.opener, forms)
        jobs, handles, stamps, hosts, users = (b"\n".join(cells[n::_WIDTH]) for n in range(_WIDTH))
        jobs = _unpadded(jobs) if source.log == EVENT_LOG else jobs
        new, forms.samples = forms.samples, {}
        return Batch(offset, len(block), gists, starts, jobs, handles, stamps, hosts, users, new)


def _unpadded(jobs: bytes) -> bytes:
    """Events write job 12.0 as 012.000."""
    lines = (b"\n%b\n" % jobs).replace(b".000\n", b".0\n")
    return re.sub(rb"\n0+(?=\d)", b"\n", re.sub(rb"\.0+(?=\d)", b".", lines))[1:-1]


def _rows(block: bytes, opener: bytes, forms: Forms) -> tuple[list[int], list[int], list[bytes]]:
    """Most of a scan's time is spent here, so it calls as little Python as it can."""
    shapes = iter(block.translate(DIGITS_TO_ZERO).split(opener))
    known, step = forms.by_shape.get, len(opener)
    gists: list[int] = []
    starts: list[int] = []
    cells: list[bytes] = []
    # What precedes the first opener is no record.
    end = len(next(shapes))
    for shape in shapes:
        start = end + 1
        end += len(shape) + step
        form = known(shape, UNKNOWN)
        if form is None:
            continue
        record = block[start:end]
        if form is UNKNOWN:
            form, record = forms.form(shape, record)
            if form is None:
                continue
        key = form.key
        digits = key(record) if key else None
        try:
            reading = form.readings[digits]
        except KeyError:
            reading = forms.reading(form, digits, record)
        if reading:
            gists.append(reading[0])
            starts.append(start)
            cells += reading[1](record)
    return gists, starts, cells
