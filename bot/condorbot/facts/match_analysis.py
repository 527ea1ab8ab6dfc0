"""Work out from `condor_q -better-analyze` why no slot takes the job."""

from __future__ import annotations

import re

from condorbot.catalog import Catalog
from condorbot.facts import sizes
from condorbot.facts.observation import Observation
from condorbot.facts.spelling import intended
from condorbot.paste import Line
from condorbot.regex import regex

_STEP = regex(r"\[(?P<step>\d+)\] (?P<slots>\d+|always|never|now|not now) (?P<clause>.+)")
_OLD_STEP = regex(
    r"(?P<step>\d+) \( ?(?P<clause>.*?) ?\) ?(?P<slots>\d+)(?: \**REMOVE\**"
    r"| \**MODIFY TO (?P<best>[^*]+)\**)?$"
)
_REFERENCE = regex(r"\[(\d+)\]")
_SUM = regex(r"[^<>=]* [-+*/] [^<>=]*$")
_DEFINITION = regex(r"(\w+) = (\d+)\b")
_NAME = regex(r'"[^"]*"|(?:(?:TARGET|MY)\.)?([A-Za-z]\w*)(\()?', re.IGNORECASE)
_RESOURCE = regex(
    r"(?i)\b(memory|disk|cpus|gpus)\b[^<>]{0,20}>= ?\(?(?:(?:MY\.)?(Request\w+)|(\d+))"
)
LONGEST_CLAUSE = 600


def derive(observation: Observation, catalog: Catalog) -> None:
    lines = observation.record.lines
    definitions = {
        found[1].lower(): found[2] for line in lines if (found := _DEFINITION.match(line.text))
    }
    clauses: dict[str, str] = {}
    unmatched: list[tuple[str, Line]] = []
    conflicts: list[tuple[str, Line]] = []
    for line in lines:
        if step := _STEP.match(line.text) or _OLD_STEP.match(line.text):
            clause = _REFERENCE.sub(lambda used: clauses.get(used[1], used[0]), step["clause"])
            clauses[step["step"]] = clause = clause[:LONGEST_CLAUSE]
            if best := step.groupdict().get("best"):
                observation.derive("reading", line, best_offer=best)
            # A step that needs no slot says always or never, and may be a mere sum.
            if step["slots"] == "0" or (
                step["slots"] in ("never", "not now") and not _SUM.match(clause)
            ):
                (conflicts if _REFERENCE.match(step["clause"]) else unmatched).append(
                    (clause, line)
                )
    # One side of an `||` may match nothing while the job still has slots.
    rejected, machines = (observation.fields.get(name) for name in ("rejected_by_job", "machines"))
    if rejected and machines and rejected != machines:
        observation.derive("some-slots-fit", lines[0])
    if unmatched:
        also = "; ".join(clause for clause, _ in unmatched[1:4])
        clause, line = unmatched[0]
        tested = next((name for name, called in _NAME.findall(clause) if name and not called), "")
        observation.derive(
            "unmatched-clause", line, clause=clause, other_clauses=also, attribute=tested
        )
        _derive_resource(observation, clause, line, definitions)
        for clause, line in unmatched[:20]:
            _derive_misspelling(observation, clause, line, catalog)
    elif conflicts:
        observation.derive("conflicting-clauses", conflicts[0][1], clause=conflicts[0][0])
    _derive_totals(observation)


def _derive_resource(
    observation: Observation, clause: str, line: Line, known: dict[str, str]
) -> None:
    if wanted := _RESOURCE.search(clause):
        resource = wanted[1].lower()
        amount = wanted[3] or known.get(wanted[2].lower(), "")
        if amount and resource in ("memory", "disk"):
            shown = sizes.readable(sizes.megabytes(amount, "m" if resource == "memory" else "k"))
            amount = (
                shown
                if shown == f"{amount} MB"
                else f"{shown} ({wanted[2] or wanted[1]} = {amount})"
            )
        observation.derive("unmatched-resource", line, resource=resource, amount=amount)


def _derive_misspelling(
    observation: Observation, clause: str, line: Line, catalog: Catalog
) -> None:
    attributes = catalog.names("attributes")
    for name, called in _NAME.findall(clause):
        if name and not called and (meant := intended(name, attributes)):
            observation.derive("misspelt-attribute", line, typo=name, meant=attributes[meant])


def _derive_totals(observation: Observation) -> None:
    def count(name: str) -> int:
        return int(observation.fields.get(name, "0"))

    willing = count("able") + count("serving_others") + count("running_yours") + count("if_drained")
    for name, field, holds in (
        ("slots-available", "able", count("able")),
        ("slots-busy", "serving_others", count("serving_others")),
        ("slots-busy", "running_yours", count("running_yours")),
        ("slots-busy", "if_drained", count("if_drained")),
        ("slots-refuse", "rejected_by_slot", count("rejected_by_slot") and not willing),
        ("job-refuses", "rejected_by_job", count("rejected_by_job") and not willing),
    ):
        if holds:
            observation.derive(name, next(f.line for f in observation.facts if field in f.fields))
