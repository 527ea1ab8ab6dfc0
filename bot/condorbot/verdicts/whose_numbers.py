"""The codes of an Answer, and the sentences that say whose numbers they are."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import POOL_CATEGORIES, CodeEntry
from condorbot.catalog.wording import fill
from condorbot.diagnosis.ranking import Candidate
from condorbot.facts.codes import codes_in
from condorbot.facts.observation import Observation
from condorbot.facts.typed_numbers import TypedNumber
from condorbot.model import Code, Finding
from condorbot.readers.prose import is_personal
from condorbot.verdicts.lookup import number_paragraphs

MOST_CODES = 200
MOST_LINES = 200
MOST_EXPLAINED = 3

Sightings = dict[CodeEntry, list[int]]


def logged_codes(observations: Iterable[Observation], catalog: Catalog) -> Sightings:
    lines: dict[tuple[str, int, str], list[int]] = {}
    names = catalog.kinds_by_field.keys()
    for seen in (seen for seen in observations if not names.isdisjoint(seen.fields)):
        for kind, value, under, line in codes_in(seen, catalog):
            if (kind, value, under) in lines or len(lines) < MOST_CODES:
                lines.setdefault((kind, value, under), []).append(line.number)
    return {numbers.described(catalog, *key): found for key, found in lines.items()}


def as_codes(
    sightings: Sightings, asked: Sequence[TypedNumber], catalog: Catalog
) -> tuple[Code, ...]:
    """A number that the logs show needs no guess at what the asker means by it."""
    written = {}
    merged = {entry: list(lines) for entry, lines in sightings.items()}
    for number in asked:
        unlisted = [numbers.unlisted(catalog, number.kinds[0], number.value)] if number.sure else []
        for entry in in_logs(number, sightings) or number.readings or unlisted:
            merged.setdefault(entry, []).append(number.line)
            written[entry] = number.written
            if entry.kind == "job-exit" and (
                signal := numbers.negated_signal(catalog, entry.value)
            ):
                merged.setdefault(signal, []).append(number.line)
    return tuple(
        Code(
            kind=catalog.kinds[entry.kind].reported_as,
            value=entry.value,
            label=catalog.kinds[entry.kind].label,
            name=entry.name,
            meaning=entry.meaning,
            written=written.get(entry, str(entry.value)),
            lines=tuple(sorted(set(lines))[:MOST_LINES]),
        )
        for entry, lines in merged.items()
    )


def whose_numbers(
    found: Finding,
    lead: Candidate,
    sightings: Sightings,
    asked: Sequence[TypedNumber],
    catalog: Catalog,
) -> Iterator[str]:
    """For numbers that were asked about, and those in the evidence that are often misread."""
    quoted = {evidence.line for evidence in found.evidence}
    wanted = [entry for number in asked for entry in in_logs(number, sightings)]
    wanted += [
        entry
        for entry, lines in sightings.items()
        if catalog.kinds[entry.kind].owner and not quoted.isdisjoint(lines)
    ]
    said = " ".join((found.summary, *found.explanation))
    sentences = [
        _whose(entry, catalog)
        for entry in list(dict.fromkeys(wanted))[:MOST_EXPLAINED]
        if not (entry.name and entry.name in said)
        and not (entry.kind == "job-exit" and str(entry.value) in said)
    ]
    if sentences:
        yield " ".join(sentences)
    exit_code = lead.observation.fields.get("job_exit")
    for number in asked[:MOST_EXPLAINED]:
        if number.value > 255 and (code := str(number.value % 256)) == exit_code:
            yield catalog.phrase("low-byte", {"value": number.written, "code": code}).text
        elif is_no_jobs_code(number, lead, sightings):
            if is_personal(number.sentence):
                yield catalog.phrase("not-the-jobs-code", {"value": number.written}).text
        elif number.readings and not in_logs(number, sightings) and number.written not in said:
            yield number_paragraphs(number, catalog)[0]


def is_no_jobs_code(number: TypedNumber, lead: Candidate, sightings: Sightings) -> bool:
    """It reads like one, but is a subcode, a hook's status, or what a failed tool exited with."""
    if not number.readings or number.readings[0].kind != "job-exit" or in_logs(number, sightings):
        return False
    if lead.cause.category in POOL_CATEGORIES and not is_personal(number.sentence):
        return True
    seen = lead.observation
    printed = re.compile(rf"(?:status|Subcode) {re.escape(number.written)}\b").search
    stopped = lead.cause.category == "dag" or not seen.names.isdisjoint(("held", "hold-code"))
    return stopped and any(printed(fact.line.text) for fact in seen.facts)


def _whose(entry: CodeEntry, catalog: Catalog) -> str:
    fields = {"value": str(entry.value), "name": entry.name, "meaning": entry.meaning}
    return fill(catalog.kinds[entry.kind].owner, fields) or numbers.sentence(catalog, entry)


def in_logs(number: TypedNumber, sightings: Sightings) -> list[CodeEntry]:
    same = [entry for entry in sightings if entry.value % 2**32 == number.value % 2**32]
    fitting = [entry for entry in same if entry.kind in number.kinds]
    misattributed = number.kinds[0].endswith("-exit") or not number.sure
    return (fitting or (same if misattributed else []))[:1]
