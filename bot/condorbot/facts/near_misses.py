"""Lines that no message covers, taken for the message that they nearly are."""

from __future__ import annotations

from collections.abc import Iterable

from condorbot.catalog import Catalog
from condorbot.catalog.entries import PART
from condorbot.facts.observation import RESEMBLED, Fact, Observation
from condorbot.paste import Line
from condorbot.readers import Record


def resembling(unknown: Iterable[tuple[Record, Line]], catalog: Catalog) -> list[Observation]:
    found = []
    for record, line in unknown:
        if message := catalog.resembled(line.text):
            seen = Observation(record)
            seen.add(Fact(message.facts, dict(message.sets), line, message, RESEMBLED))
            for part, _, fields in catalog.matches(line.text):
                if PART in part.facts:
                    seen.add(Fact(part.facts, fields, line, part))
            found.append(seen)
    return found
