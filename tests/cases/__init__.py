"""Pastes with known answers. `CONDORBOT_CASES` names a folder with more of them."""

import os
from pathlib import Path

_MISSES = Path(__file__).with_name("known-misses.txt")
KNOWN_MISSES = {
    row.split()[0] for row in _MISSES.read_text("utf-8").splitlines() if row[:1] not in "#"
}


def all_cases():
    folders = [Path(__file__).parent, *map(Path, filter(None, [os.environ.get("CONDORBOT_CASES")]))]
    return sorted(path for folder in folders for path in folder.rglob("*.txt") if path != _MISSES)
