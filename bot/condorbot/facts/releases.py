"""The releases of HTCondor that a paste names, and whether a known bug is in them."""

from __future__ import annotations

from condorbot.catalog.entries import Cause
from condorbot.regex import regex

Release = tuple[int, ...]

_NAMED = regex(
    r"(?i)condor(?!-ce)(?:version\"?(?::| = \"\$condorversion:)|[^\n\d/.]{0,24}?)"
    r"[ v=-]{1,2}([6-9]|10|2[3-9]|3\d)\.(\d{1,2})\.(\d{1,2})(?!\d|\.\d)"
)
# From this release on, x.0 is the long-term series and all other x.y are one series of features.
_TWO_SERIES = 9
_WITHIN = 50_000


def releases_in(text: str) -> set[Release]:
    """A release is named near the start or the end of what somebody sends."""
    ends = f"{text[:_WITHIN]}\n{text[_WITHIN:][-_WITHIN:]}"
    return {tuple(map(int, found)) for found in _NAMED.findall(ends)} if "." in ends else set()


def has_bug(release: Release, cause: Cause) -> bool:
    if cause.since and release < _parsed(cause.since):
        return False
    fixes = list(map(_parsed, cause.fixed_in))
    own = [fix for fix in fixes if _series(fix) == _series(release)]
    return not fixes or release < max(own or fixes)


def written(release: Release) -> str:
    return ".".join(map(str, release))


def _parsed(release: str) -> Release:
    return tuple(map(int, release.split(".")))


def _series(release: Release) -> Release:
    major, minor = release[:2]
    return major, min(minor, 1) if major >= _TWO_SERIES else minor
