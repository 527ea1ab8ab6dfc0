"""Pastes with known answers. `CONDORBOT_CASES` names a folder with more of them."""

import os
from pathlib import Path


def all_cases():
    folders = [Path(__file__).parent, *map(Path, filter(None, [os.environ.get("CONDORBOT_CASES")]))]
    return sorted(path for folder in folders for path in folder.rglob("*.txt"))
