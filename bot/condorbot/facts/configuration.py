"""What pasted configuration says about stopping jobs. Expressions are reported, never evaluated."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Route
from condorbot.catalog.wording import Worded
from condorbot.facts.observation import Fact, Observation
from condorbot.facts.spelling import intended
from condorbot.paste import Line
from condorbot.readers import Record
from condorbot.readers.records import Attribute
from condorbot.regex import regex

LONGEST_EXPANSION = 2000
LONGEST_SHOWN = 120
DEEPEST_EXPANSION = 12
MOST_SPELL_CHECKED = 100
_MACRO = regex(r"\$\(([\w.]+)(?::([^()]*))?\)")
_TEMPLATE = regex(r"(\w+) ?(?:\(([^()]*)\))?")
_DAEMON_PREFIX = regex(r"^(?:STARTD|NEGOTIATOR|SCHEDD|SHADOW|STARTER|MASTER|COLLECTOR|TOOL)\.")
_FALSE = regex(r"(?i)[( ]*(?:false|0|no|undefined)[) ]*(?:\|\|[( ]*(?:false|0)[) ]*)*|")
_TRUE = regex(r"(?i)[( ]*(?:true|1|yes)[) ]*")
_CONSTANT = regex(r"(?i)[( ]*(?:-?[\d.]+|true|false)[) ]*|")


class _Setting(NamedTuple):
    value: str
    line: Line


def observe_configuration(records: list[Record], catalog: Catalog) -> Iterator[Observation]:
    pairs = [pair for record in records for pair in record.attributes]
    settings = _settings(pairs, catalog)
    observation = Observation(records[0])
    knobs = catalog.names("knobs")
    if known := next(
        (pair for pair in pairs if pair.name.lower() in knobs or pair.name == "use"), None
    ):
        observation.derive("configuration", known.line)
    for pair in pairs[:MOST_SPELL_CHECKED]:
        for message, pattern, fields in catalog.setting_matches(pair.name, pair.value):
            observation.add(Fact(message.facts, fields, pair.line, message, pattern.weight))
    _derive_routes(observation, settings, catalog)
    if "START" in settings and not _TRUE.fullmatch(start := _expanded("START", settings)):
        observation.derive("start-setting", settings["START"].line, start=start)
    yield observation
    used = " ".join(pair.value for pair in pairs).upper()
    for name, setting in islice(settings.items(), MOST_SPELL_CHECKED):
        meant = intended(name, knobs)
        # SLOT_TYPE_2 is no misspelling of SLOT_TYPE_1, and a macro that is used is somebody's own.
        numbered = re.sub(r"\d", "", meant) == re.sub(r"\d", "", name.lower())
        if meant and not numbered and not re.search(rf"\b{re.escape(name)}\b", used):
            slip = Observation(records[0])
            slip.derive("misspelt-knob", setting.line, typo=name, meant=knobs[meant])
            yield slip


def _settings(pairs: list[Attribute], catalog: Catalog) -> dict[str, _Setting]:
    """Later lines override earlier ones, and STARTD.X overrides X."""
    settings: dict[str, _Setting] = {}

    def assign(name: str, value: str, line: Line) -> None:
        # A knob that names itself takes its value so far; other macros are expanded at the end.
        def so_far(macro: re.Match[str]) -> str:
            if macro[1].upper() != name:
                return macro[0]
            return settings[name].value if name in settings else macro[2] or "False"

        if name in value.upper():
            value = _MACRO.sub(so_far, value)
        settings[name] = _Setting(value[:LONGEST_EXPANSION], line)

    for pair in sorted(pairs, key=lambda pair: "." in pair.name):
        if pair.name != "use":
            name = pair.name.upper()
            assign(_DAEMON_PREFIX.sub("", name) if "." in name else name, pair.value, pair.line)
            continue
        category, _, wanted = pair.value.partition(":")
        for template, arguments in (
            _TEMPLATE.findall(wanted) if category.upper() == "POLICY" else ()
        ):
            for knob, value in catalog.policy_templates.get(template.upper(), {}).items():
                assign(
                    knob, value.replace("$(1)", f"$({arguments.split(',')[0].strip()})"), pair.line
                )
    return settings


def _expanded(name: str, settings: dict[str, _Setting]) -> str:
    def value_of(macro: re.Match[str]) -> str:
        known = settings.get(macro[1].upper())
        return known.value if known else macro[0] if macro[2] is None else macro[2]

    value = settings[name].value
    for _ in range(DEEPEST_EXPANSION):
        value = _MACRO.sub(value_of, value)[:LONGEST_EXPANSION]
    return value


def _state(route: Route, settings: dict[str, _Setting]) -> tuple[str, str]:
    """One of closed, default, open or depends, and the knob that decides."""
    for switch in route.closed_by:
        if (
            switch in settings
            and settings[switch].value
            and _FALSE.fullmatch(_expanded(switch, settings))
        ):
            return "closed", switch
    if route.knob not in settings:
        return "default", route.knob
    value = _expanded(route.knob, settings)
    if _FALSE.fullmatch(value) or (route.constant_closes and _CONSTANT.fullmatch(value)):
        return "closed", route.knob
    return "open" if _TRUE.fullmatch(value) else "depends", route.knob


def _derive_routes(
    observation: Observation, settings: dict[str, _Setting], catalog: Catalog
) -> None:
    states = [(route, *_state(route, settings)) for route in catalog.routes]
    decided = [row for row in states if row[1] != "default"]
    if not decided:
        return
    described: dict[str, list[str]] = {"open": [], "depends": [], "closed": [], "default": []}
    for route, state, knob in states:
        value = route.default if state == "default" else _expanded(knob, settings)
        fields = {
            "title": route.title,
            "knob": knob,
            "value": value[:LONGEST_SHOWN] + "..." * (len(value) > LONGEST_SHOWN),
        }
        described[state].append(catalog.phrase(f"route-{state}", fields).text)
        if state == "closed" and route.fact:
            observation.derive(f"{route.fact}-closed", settings[knob].line, closed_knob=knob)
    live = [row for row in decided if row[1] != "closed"]
    fields = {f"routes_{state}": Worded("; ".join(texts)) for state, texts in described.items()}
    fields["live_routes"] = " and ".join(route.title for route, _, _ in live)
    fields["closing_lines"] = "\n".join(dict.fromkeys(route.close_with for route, _, _ in live))
    for _, _, knob in live or decided:
        observation.derive(
            "routes-live" if live else "routes-closed", settings[knob].line, **fields
        )
    for knob, fact in (("KILL", "kill-setting"), ("MAXJOBRETIREMENTTIME", "retirement-setting")):
        if knob in settings:
            observation.derive(
                fact, settings[knob].line, **{knob.lower(): _expanded(knob, settings)}
            )
