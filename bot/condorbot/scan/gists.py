"""The gist of a record: all that ranking can see of it, but for its job and time."""

from __future__ import annotations

from functools import lru_cache
from itertools import chain

from condorbot.catalog import Catalog
from condorbot.catalog.entries import ANNOUNCES, FIGURE, RANKS, Cause
from condorbot.diagnosis.conditions import holdings
from condorbot.facts.observation import Observation
from condorbot.facts.observing import observe
from condorbot.paste.repairing import Paste
from condorbot.readers import Kind, Record, read
from condorbot.scan.blocks import text_of
from condorbot.scan.relevance import relevance_in
from condorbot.scan.variables import Variables


def is_fault(cause: Cause) -> bool:
    return cause.category != "success" and RANKS[cause.rank] >= RANKS["symptom"]


def records_in(data: bytes) -> list[Record]:
    """Their text is never shown. A crash's lines have no stamp, so come with the record before."""
    records = read(Paste(f"{text_of(data)}\n", masks=False).lines)
    return [record for record in records if record.time or record.kind == Kind.DAEMON]


class Gists:
    """Has the engine read single records. `observation` may have no facts."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog, self._relevance = catalog, relevance_in(catalog)
        self.variables = Variables(self._relevance)
        self.observation = lru_cache(maxsize=256)(self._observation)

    def _observation(self, data: bytes, log: str) -> Observation | None:
        if not (records := records_in(data)):
            return None
        for record in records:
            record.announced_log = log
        found = observe(records, self.catalog).observations
        faults = (seen for seen in found if len(records) > 1 and self.may_be_fault(seen))
        own = (seen for seen in reversed(found) if seen.record is records[0])
        seen = next(chain(faults, own), None) or Observation(records[0])
        seen.record.log = seen.record.log or log
        if ANNOUNCES in seen.names:
            seen.derive("next-line", seen.record.first_line)
        return seen

    def gist(self, seen: Observation) -> int:
        """A number that is the same in both processes, as one is a fork of the other."""
        record, deciding = seen.record, self._relevance.fields
        # So that an event has one gist, whether or not its accounts were cut out.
        facts = (f for f in seen.facts if f.fields or FIGURE not in f.names)
        parts = (
            (record.log, record.event, record.speaker, bool(record.job), seen.survived),
            sorted((f.names, f.message.place if f.message else "", f.weight) for f in facts),
            sorted((name, value * (name in deciding)) for name, value in seen.fields.items()),
        )
        return hash(repr(parts))

    def matters(self, seen: Observation) -> bool:
        """Whether the record can bear on a fault, or says whose the lines around it are."""
        return (
            not seen.fields.keys().isdisjoint(("job", "node_job"))
            or not seen.names.isdisjoint(self._relevance.facts)
            or any(fact.phase or fact.is_context for fact in seen.facts)
        )

    def may_be_fault(self, seen: Observation) -> bool:
        """Whether some other lines of the run could make this the sign of a fault."""
        return any(
            other.cause is cause
            for name in seen.names
            for cause in self.catalog.causes_of(name)
            if is_fault(cause)
            for other in holdings(seen, cause.needs, self.catalog)
        )
