"""Arithmetic on memory and disk figures."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping
from functools import lru_cache, partial

from condorbot.facts.observation import Observation
from condorbot.regex import regex

NEAR_LIMIT = 0.9
HEADROOM = 1.25
LARGE_REQUEST_MB, MOSTLY_UNUSED = 2048, 0.25
BARE_UNITS = {"memory": "m", "disk": "k"}
FIELDS = {each: (f"{each}_used", f"{each}_limit", f"{each}_request") for each in BARE_UNITS}
_USED = {names[0]: resource for resource, names in FIELDS.items()}
_SIZE = regex(r"(?i)(\d{1,18}(?:\.\d{1,18})?) ?(?:([kmgt])i?b?)?")
_POWERS = {"k": -1, "m": 0, "g": 1, "t": 2}


def derive(observation: Observation) -> None:
    """Compare usage with the limit, where one record gives both."""
    for name in _USED:
        if name not in observation.fields:
            continue
        resource = _USED[name]
        used, limit = _usage_and_limit(observation.fields, resource, BARE_UNITS[resource])
        if limit and used >= NEAR_LIMIT * limit:
            line = next(fact.line for fact in observation.facts if name in fact.fields)
            observation.derive(f"{resource}-at-limit", line)
            if used > limit:
                observation.derive(f"{resource}-over-limit", line)


def size_fields(fields: Mapping[str, str]) -> dict[str, str]:
    """For memory and disk: `_used_text`, `_limit_text`, `_below_limit` and `_suggestion`."""
    found = {}
    for resource, unit in BARE_UNITS.items():
        used, limit = _usage_and_limit(fields, resource, unit)
        if used:
            found[f"{resource}_used_text"] = readable(used)
        if limit:
            found[f"{resource}_limit_text"] = readable(limit)
        if used and used < NEAR_LIMIT * limit:
            found[f"{resource}_below_limit"] = readable(used)
        if limit or used:
            # A job that was stopped at its limit had not finished growing.
            wanted = max(used * HEADROOM, limit * 2) if limit else used * 2
            # The request may have been raised since, and a later run may have used more.
            request, peak = (fields.get(f"{resource}_{name}", "") for name in ("request", "peak"))
            wanted = max(wanted, 2 * megabytes(request, unit), HEADROOM * megabytes(peak, unit))
            found[f"{resource}_suggestion"] = suggestion = rounded_up(wanted)
            in_bare_unit = megabytes(suggestion, unit) / megabytes("1", unit)
            found[f"{resource}_suggestion_number"] = f"{in_bare_unit:.0f}"
    return found


def peaks(records: Collection[Mapping[str, str]]) -> dict[str, str]:
    """`memory_peak` and `disk_peak`: the most that any of these records' fields show as used."""
    return {
        f"{resource}_peak": max(used, key=partial(megabytes, bare_unit=unit))
        for resource, unit in BARE_UNITS.items()
        if (used := [each[name] for each in records if (name := FIELDS[resource][0]) in each])
    }


def limit_of(fields: Mapping[str, str], resource: str) -> float:
    return _usage_and_limit(fields, resource, BARE_UNITS[resource])[1]


def raised_memory_request(then: Mapping[str, str], now: Mapping[str, str]) -> str:
    limit = _usage_and_limit(then, "memory", "m")[1]
    request = megabytes(now.get("memory_request", ""), "m")
    return readable(request) if 0 < limit < request else ""


def is_memory_mostly_unused(fields: Mapping[str, str]) -> bool:
    used, limit = _usage_and_limit(fields, "memory", "m")
    return limit > LARGE_REQUEST_MB and 0 < used < MOSTLY_UNUSED * limit


@lru_cache(maxsize=4096)
def megabytes(text: str, bare_unit: str) -> float:
    size = _SIZE.fullmatch(text)
    return float(size[1]) * 1024.0 ** _POWERS[(size[2] or bare_unit).lower()] if size else 0.0


def readable(size_mb: float) -> str:
    if size_mb < 1:
        return f"{size_mb * 1024:.0f} KB"
    return f"{size_mb:.0f} MB" if size_mb < 10240 else f"{size_mb / 1024:.0f} GB"


def _usage_and_limit(fields: Mapping[str, str], resource: str, unit: str) -> tuple[float, float]:
    used, limit, request = FIELDS[resource]
    most = megabytes(fields.get(limit, ""), unit) or megabytes(fields.get(request, ""), unit)
    return megabytes(fields.get(used, ""), unit), most


def rounded_up(size_mb: float) -> str:
    if size_mb > 2048:
        return f"{math.ceil(size_mb / 1024)}GB"
    return f"{math.ceil(size_mb / 128) * 128}MB"
