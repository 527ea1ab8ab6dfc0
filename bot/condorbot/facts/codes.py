"""Whose number is it? A field named after a kind of code, such as `shadow_exit`, is that code."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache

from condorbot.catalog import Catalog, numbers
from condorbot.catalog.entries import CodeEntry, Message, signed
from condorbot.catalog.wording import Worded
from condorbot.facts.observation import Fact, Observation
from condorbot.paste import Line

FIRST_VACATE_CODE = 1000
_READ_IN_TURN = ("reason_code", "reason_subcode", "job_exit", "signal", "os_error", "wait_status")
_NEED_READING = frozenset({*_READ_IN_TURN, "errno", "windows_error"})


def derive(observation: Observation, catalog: Catalog) -> None:
    """Add the readings of numbers that depend on the value, or on the rest of the record."""
    if _NEED_READING.isdisjoint(observation.fields):
        return
    for fact in list(observation.facts):
        if _NEED_READING.isdisjoint(fact.fields):
            continue
        readings = _readings(fact, observation, catalog)
        if readings:
            observation.add(Fact(("reading",), readings, fact.line))
            for name in readings.keys() & {"hold", "vacate", "ntstatus"}:
                observation.derive(f"{name}-code", fact.line)
    for kind, field in (("errno", "errno"), ("windows-error", "windows_error")):
        if field in observation.fields:
            # An error's number counts as its text.
            line = next(fact.line for fact in observation.facts if field in fact.fields)
            for message in _texts_of(catalog, kind, observation.fields[field]):
                observation.add(Fact(message.facts, {}, line, message))


@lru_cache(maxsize=512)
def _texts_of(catalog: Catalog, kind: str, value: str) -> list[Message]:
    error = entry_for(kind, {kind.replace("-", "_"): value}, catalog)
    matches = catalog.matches(f"{error.name} {error.meaning}") if error else []
    return [found.message for found in matches if "error-text" in found.message.facts]


def _readings(fact: Fact, observation: Observation, catalog: Catalog) -> dict[str, str]:
    fields = fact.fields
    readings: dict[str, str] = {}
    for name in filter(fields.__contains__, _READ_IN_TURN):
        if (value := _number(fields, name)) is None:
            continue
        if name == "reason_code":
            readings["vacate" if value >= FIRST_VACATE_CODE else "hold"] = str(value)
        elif name == "reason_subcode":
            readings |= _subcode(value, observation, catalog)
        elif name == "os_error":
            windows = "windows" in observation.names or not numbers.known(catalog, "errno", value)
            if value > 0:
                readings["windows_error" if windows else "errno"] = str(value)
        elif name == "wait_status":
            if (parts := numbers.split_wait_status(value)) and "exit_of" in fields:
                readings["signal" if parts[0] == "signal" else fields["exit_of"]] = str(parts[1])
        elif numbers.is_ntstatus(value):
            readings["ntstatus"] = str(signed(value))
    return readings


def _subcode(subcode: int, observation: Observation, catalog: Catalog) -> dict[str, str]:
    under = observation.fields.get("reason_code", "")
    kind = subcode_kind(catalog, under, subcode)
    if kind == "errno" and "windows" in observation.names:
        kind = "windows-error"
    elif kind == "errno" and observation.names & catalog.roles["subcode-is-no-errno"]:
        kind = ""
    return {kind.replace("-", "_"): str(subcode)} if kind else {}


@lru_cache(maxsize=512)
def subcode_kind(catalog: Catalog, under: str, subcode: int) -> str:
    """The table for a subcode of hold or vacate code `under`; "" if its sender chose it."""
    if under and numbers.known(catalog, "subcode", subcode, under):
        return "subcode"
    rule = catalog.subcodes.get(under)
    for kind in rule.kinds if rule else ():
        too_small = rule and kind == "wait-status" and subcode < rule.least_wait_status
        if not too_small and numbers.known(catalog, kind, subcode):
            return kind
    return ""


def codes_in(observation: Observation, catalog: Catalog) -> Iterator[tuple[str, int, str, Line]]:
    """Kind, value, the code that a subcode goes with, and the line."""
    kinds = catalog.kinds_by_field
    for fact in observation.facts:
        for name in fact.fields:
            if not (kind := kinds.get(name)) or (value := _number(fact.fields, name)) is None:
                continue
            if kind == "ntstatus" or not numbers.is_ntstatus(value):
                under = observation.fields.get("reason_code", "") if kind == "subcode" else ""
                yield kind, value, under, fact.line


def entry_for(kind: str, fields: Mapping[str, str], catalog: Catalog) -> CodeEntry | None:
    value = _number(fields, kind.replace("-", "_"))
    if value is None:
        return None
    return numbers.described(catalog, kind, value, fields.get("reason_code", ""))


def code_fields(fields: Mapping[str, str], catalog: Catalog) -> dict[str, str]:
    """`signal_name`, `errno_meaning`, `hold_detail` and so on, for each code among the fields."""
    found = {}
    for name in fields:
        if (kind := catalog.kinds_by_field.get(name)) and (
            entry := entry_for(kind, fields, catalog)
        ):
            found[f"{name}_name"] = entry.name
            found[f"{name}_meaning"] = Worded(entry.meaning)
            found[f"{name}_detail"] = Worded(entry.detail)
            if kind == "ntstatus":
                found["ntstatus_hex"] = numbers.as_hex(entry.value)
    return found


def _number(fields: Mapping[str, str], name: str) -> int | None:
    value = fields.get(name)
    return int(value) if value and value.removeprefix("-").isdecimal() and len(value) < 20 else None


def derive_declared_success(observations: list[Observation]) -> None:
    declared = {seen.fields.get("success_code") for seen in observations} - {None, "0"}
    for seen in observations if declared else ():
        if (exited := seen.fact("job-exited")) and exited.fields.get("job_exit") in declared:
            seen.derive("exit-declared-success", exited.line)
