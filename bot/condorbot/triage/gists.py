"""The gist of a record: all that ranking can see of it, but for its job and time."""

from __future__ import annotations

from hashlib import blake2b

from condorbot.catalog import Catalog
from condorbot.catalog.entries import RANKS, Cause
from condorbot.diagnosis.facts import ANNOUNCES, Observation
from condorbot.diagnosis.observing import observe
from condorbot.diagnosis.ranking import causes_that_hold
from condorbot.errors import InputError
from condorbot.paste import repair
from condorbot.readers import Record, read
from condorbot.triage.files import text_of

# Fields from which diagnosis.codes works out others, and facts that diagnosis.histories looks for.
_READ_BY_CODE = ("reason_code", "reason_subcode", "os_error", "wait_status")
_SHAPE_HISTORIES = ("slot-reused", "told-to-stop", "started", "ended", ANNOUNCES)


def is_fault(cause: Cause) -> bool:
    return cause.category != "success" and RANKS[cause.rank] >= RANKS["symptom"]


def _first_record(data: bytes, log: str) -> Record | None:
    try:
        record = next(read(repair(text_of(data)).lines), None)
    except InputError:
        return None
    if record is None or not record.time:
        return None
    record.announced_log = log
    return record


class Gists:
    """Works out from the knowledge what matters in a record."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        causes = [cause for cause in catalog.causes.values() if cause.rank != "remark"]
        self.deciding_fields = {
            *_READ_BY_CODE,
            *(kind.replace("-", "_") for kind in catalog.kinds),
            *(name for cause in causes for name in cause.where),
        }
        self._telling_facts = set(_SHAPE_HISTORIES).union(
            *(
                cause.when + cause.needs + cause.unless + cause.shows
                for cause in causes
                if RANKS[cause.rank] >= RANKS["symptom"] or cause.explains
            )
        )

    def observation(self, data: bytes, log: str) -> Observation | None:
        """What the engine makes of one record. It may have no facts."""
        if (record := _first_record(data, log)) is None:
            return None
        found = observe([record], self.catalog).observations
        seen = found[-1] if found else Observation(record)
        record.log = record.log or log
        if ANNOUNCES in seen.names:
            seen.derive("next-line", record.first_line)
        return seen

    def gist(self, seen: Observation) -> int:
        """A number that is the same in every process."""
        parts = (
            seen.record.log,
            seen.record.event,
            bool(seen.record.job),
            sorted((fact.names, fact.phase) for fact in seen.facts),
            sorted((n, v if n in self.deciding_fields else "") for n, v in seen.fields.items()),
        )
        return int.from_bytes(blake2b(repr(parts).encode(), digest_size=7).digest())

    def matters(self, seen: Observation) -> bool:
        """Whether the record can bear on a fault, or says whose the lines around it are."""
        return (
            "job" in seen.fields
            or not seen.names.isdisjoint(self._telling_facts)
            or any(fact.phase or fact.is_context for fact in seen.facts)
        )

    def may_be_fault(self, seen: Observation) -> bool:
        """Whether some other lines of the run could make this the sign of a fault."""
        return any(
            other is cause
            for name in seen.names
            for _, cause in self.catalog.causes_by_fact.get(name, ())
            if is_fault(cause)
            for _, other in causes_that_hold(seen, cause.needs, self.catalog)
        )
