"""The known name that a misspelt one was meant to be."""

from __future__ import annotations

from collections.abc import Collection

SHORTEST = 5


def intended(name: str, known: Collection[str]) -> str:
    """`known` is in lower case. "" if the name is right, or near to none."""
    name = name.lower()
    if name in known or not SHORTEST <= len(name) <= 60:
        return ""
    # Few pastes need rapidfuzz, and the command line would pay to import it for all.
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(name) < 10 else 2 if len(name) < 24 else 3
    best = process.extractOne(name, list(known), scorer=OSA.distance, score_cutoff=slips)
    return best[0] if best else ""
