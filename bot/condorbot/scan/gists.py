"""The gist of a record: all that ranking can see of it, but for its job and time."""

from __future__ import annotations

from functools import cached_property
from hashlib import blake2b
from itertools import chain

from condorbot.catalog import Catalog
from condorbot.catalog.entries import ANNOUNCES, RANKS, Cause, Message
from condorbot.catalog.matcher import Matcher
from condorbot.catalog.patterns import Pattern
from condorbot.diagnosis.conditions import holdings
from condorbot.errors import InputError
from condorbot.facts.observation import Observation
from condorbot.facts.survey import observe
from condorbot.paste import repair
from condorbot.readers import Kind, Record, read
from condorbot.scan.blocks import text_of
from condorbot.scan.deciding_numbers import zeroed

# Fields from which facts.codes works out others, and facts that diagnosis.histories looks for.
_READ_BY_CODE = ("reason_code", "reason_subcode", "os_error", "wait_status")
_SHAPE_HISTORIES = ("slot-reused", "told-to-stop", "started", "ended", ANNOUNCES)


def is_fault(cause: Cause) -> bool:
    return cause.category != "success" and RANKS[cause.rank] >= RANKS["symptom"]


def _is_logged(record: Record) -> bool:
    return bool(record.time) or record.kind is Kind.DAEMON


def _records(data: bytes, log: str) -> list[Record]:
    """Mostly one. What a daemon writes as it crashes has no stamp, so it comes with the last."""
    try:
        records = [
            record for record in read(repair(f"{text_of(data)}\n").lines) if _is_logged(record)
        ]
    except InputError:
        return []
    for record in records:
        record.announced_log = log
    return records


def _anywhere(pattern: Pattern) -> Pattern:
    """For a shape, which still has its header."""
    source = pattern.source.removeprefix("^").removesuffix("$")
    return zeroed(pattern if source == pattern.source else Pattern(source))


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

    @cached_property
    def _sieve(self) -> Matcher[Message]:
        messages = filter(self._may_tell, self.catalog.messages)
        return Matcher([(message, list(map(_anywhere, message.patterns))) for message in messages])

    def _may_tell(self, message: Message) -> bool:
        fields = {*message.sets, *(name for pattern in message.patterns for name in pattern.fields)}
        return (
            bool(message.phase or message.context)
            or not self._telling_facts.isdisjoint(message.facts)
            or not fields.isdisjoint({"job", *self.deciding_fields})
        )

    def may_matter(self, shape: bytes) -> bool:
        """Far cheaper than `matters`, for a record whose digits are all 0."""
        text = b" ".join(shape.split()).decode(errors="replace")
        # In a long record, such as a backtrace, a pattern's words are often there by chance.
        return any(self._sieve.matches(text)) if b"\n" in shape else self._sieve.may_match(text)

    def observation(self, data: bytes, log: str) -> Observation | None:
        """What the engine makes of one record. It may have no facts."""
        if not (records := _records(data, log)):
            return None
        found = observe(records, self.catalog).observations
        faults = (seen for seen in found if len(records) > 1 and self.may_be_fault(seen))
        own = (seen for seen in reversed(found) if seen.record is records[0])
        seen = next(chain(faults, own), None) or Observation(records[0])
        record = seen.record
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
            other.cause is cause
            for name in seen.names
            for cause in self.catalog.causes_of(name)
            if is_fault(cause)
            for other in holdings(seen, cause.needs, self.catalog)
        )
