"""What a number means in a given table, decoding those that no table can list."""

from __future__ import annotations

from condorbot.catalog.catalog import Catalog
from condorbot.catalog.entries import CodeEntry, signed
from condorbot.catalog.wording import fill

HIGHEST_EXIT_CODE = 255
SHELL_SIGNAL_BASE = 128
_CORE_FLAG = 128
_HIGHEST_COMMON_SIGNAL = 15
_SEVERITIES = ("success", "informational", "warning", "error")


def known(catalog: Catalog, kind: str, value: int, under: str = "") -> CodeEntry | None:
    """`under` is the hold or vacate code that a subcode goes with."""
    if kind == "ntstatus":
        value = signed(value)
    for entry in catalog.codes(kind).get(value, ()):
        if not under or not entry.under or under in entry.under:
            return entry
    if kind == "wait-status":
        return _wait_status(catalog, value)
    if kind == "ntstatus" and is_ntstatus(value):
        fields = {"hex": as_hex(value), "severity": _SEVERITIES[value % 2**32 >> 30]}
        return CodeEntry(kind, value, catalog.phrase("ntstatus-unlisted", fields).text)
    negated = negated_signal(catalog, value) if kind == "job-exit" else None
    if kind == "job-exit" and (
        signal := negated or known(catalog, "signal", value - SHELL_SIGNAL_BASE)
    ):
        meaning = catalog.phrase(
            "exit-negated" if negated else "exit-by-signal",
            {"signal": str(signal.value), "name": signal.name},
        )
        detail = f"{signal.meaning} {signal.detail}".strip()
        return CodeEntry(kind, value, meaning.text, detail=detail, steps=signal.steps)
    if kind == "starter-exit":
        return known(catalog, "daemon-exit", value)
    return None


def negated_signal(catalog: Catalog, value: int) -> CodeEntry | None:
    """Python's way to report one. -1 is a program's own choice far more often than a hang-up."""
    return known(catalog, "signal", -value) if -_HIGHEST_COMMON_SIGNAL <= value < -1 else None


def described(catalog: Catalog, kind: str, value: int, under: str = "") -> CodeEntry:
    """The entry, or else one that says that the number has no set meaning."""
    return known(catalog, kind, value, under) or unlisted(catalog, kind, value)


def unlisted(catalog: Catalog, kind: str, value: int) -> CodeEntry:
    about = catalog.kinds[kind]
    fields = {"value": str(value), "label": about.label}
    meaning = fill(about.unknown, fields) or catalog.phrase("unknown-code", fields).text
    return CodeEntry(kind, value, meaning)


def is_ntstatus(value: int) -> bool:
    """Small negative numbers are a program's own, such as exit(-1)."""
    return -(2**31) <= value < 2**32 and 0x40000000 <= value % 2**32 < 0xF0000000


def as_hex(value: int) -> str:
    return f"0x{value % 2**32:08X}"


def split_wait_status(value: int) -> tuple[str, int] | None:
    """("exit", code) or ("signal", number), if wait() could have returned the value."""
    if 0 <= value <= HIGHEST_EXIT_CODE * 256 and value % 256 == 0:
        return "exit", value // 256
    if 0 < value < 256 and 0 < value % _CORE_FLAG < 32:
        return "signal", value % _CORE_FLAG
    return None


def _wait_status(catalog: Catalog, value: int) -> CodeEntry | None:
    parts = split_wait_status(value)
    if parts is None:
        return None
    how, number = parts
    fields = {"number": str(number)}
    if how == "signal":
        fields["name"] = described(catalog, "signal", number).name
        fields["core"] = "a core file" if value & _CORE_FLAG else ""
    return CodeEntry("wait-status", value, catalog.phrase(f"wait-{how}", fields).text)


def title(catalog: Catalog, entry: CodeEntry) -> str:
    """As in "shadow status 115 (JOB_EXITED_AND_CLAIM_CLOSING)"."""
    names = [as_hex(entry.value)] if entry.kind == "ntstatus" else []
    names += filter(None, [entry.name])
    bracket = f" ({', '.join(names)})" if names else ""
    return f"{catalog.kinds[entry.kind].label} {entry.value}{bracket}"


def sentence(catalog: Catalog, entry: CodeEntry) -> str:
    name, meaning = capitalised(title(catalog, entry)), entry.meaning.removesuffix(".")
    return f"{meaning}." if meaning.startswith(name) else f"{name}: {meaning}."


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
