"""Mistakes that show in a submit file's own lines."""

from __future__ import annotations

import re

from condorbot.catalog import Catalog
from condorbot.facts.observation import Observation
from condorbot.facts.spelling import intended

MOST_CHECKED = 200
# A bare request_disk is in KiB. One this small was surely meant in MB or GB.
TINY_DISK_REQUEST = 10000


def derive_intended(observation: Observation, catalog: Catalog) -> None:
    """The command that was meant, where condor_submit says that it did not use a line."""
    for unused in filter(None, map(observation.fact, catalog.roles["names-a-submit-command"])):
        commands = catalog.names("submit-commands")
        if meant := intended(unused.fields.get("typo", ""), commands):
            observation.derive("reading", unused.line, meant=commands[meant])


def derive(observation: Observation, catalog: Catalog) -> None:
    pairs = observation.record.attributes[:MOST_CHECKED]
    commands = catalog.names("submit-commands")
    values = " ".join(pair.value for pair in pairs).lower()
    for pair in pairs:
        name = pair.name.lower()
        if name == "request_disk" and re.fullmatch(r"\d{1,9}", pair.value):
            if 0 < int(pair.value) <= TINY_DISK_REQUEST:
                observation.derive("bare-request-disk", pair.line, written=pair.value)
        elif name.startswith(("+", "my.")) or f"({name}" in values:
            continue
        elif (meant := intended(name, commands)) and meant.replace("_", "") != name:
            observation.derive("misspelt-command", pair.line, typo=pair.name, meant=commands[meant])
