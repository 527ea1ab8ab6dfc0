"""Find the knowledge's messages in a record's lines and attributes."""

from __future__ import annotations

import re
from dataclasses import replace

from condorbot.catalog import Catalog
from condorbot.catalog.catalog import Match
from condorbot.catalog.entries import COMMAND, FIGURE, MENTION, PART
from condorbot.diagnosis.facts import ALARMS, Fact, Observation
from condorbot.paste import Line
from condorbot.paste.lines import LONGEST_LINE
from condorbot.readers import Kind
from condorbot.readers.prose import is_guess

MOST_REMEMBERED = 20000
MOST_REJOINED = 12

REASON_NAME = re.compile(
    r"(?i)(?!periodic|onexit|release|lastrelease)"
    r"\w*(?:reason|message|msg|error|errorstring|details?|stderr|exception|diag\w*)$"
)
_PAST = re.compile(r"(?i)last(?:hold|vacate)|vacate")
_DUMPED_ATTRIBUTE = re.compile(r"\w+ = ")

Matches = list[Match]


class RecordMatcher:
    """Remembers what each line matched, since logs repeat themselves."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._remembered: dict[str, Matches] = {}

    def match_lines(self, observation: Observation) -> None:
        record = observation.record
        dumps_ads = record.kind is Kind.DAEMON
        for position, line in enumerate(record.lines):
            if not (position and dumps_ads and _DUMPED_ATTRIBUTE.match(line.text)):
                self._match(observation, line.text, line)

    def match_rejoined(self, observation: Observation) -> None:
        """Find messages that were broken across lines in a way that repair could not be sure of."""
        lines = [
            line
            for line in observation.record.lines[:MOST_REJOINED]
            if not _DUMPED_ATTRIBUTE.match(line.text)
        ]
        if len(lines) < 2 or FIGURE in observation.names:
            return
        text = " ".join(line.text for line in lines)[:LONGEST_LINE]
        whole = replace(lines[0], last=lines[-1].last, text=text)
        known = {fact.message: fact.fields for fact in observation.facts}
        for message, pattern, fields in self._matches(text):
            if message.generic and observation.record.kind is Kind.PROSE:
                continue
            if message not in known or fields.keys() - known[message].keys():
                observation.add(Fact(message.facts, fields, whole, message, pattern.weight))

    def match_attributes(self, present: Observation, past: Observation) -> None:
        record = present.record
        values = {pair.name.lower(): pair.value for pair in record.attributes}
        stale = {"true": "exitcode", "false": "exitsignal"}.get(values.get("exitbysignal", ""))
        for pair in record.attributes:
            name = pair.name.lower()
            if name == stale or pair.value == "undefined":
                continue
            observation = past if _PAST.match(name) else present
            for message, pattern, fields in self._catalog.setting_matches(name, pair.value):
                observation.add(Fact(message.facts, fields, pair.line, message, pattern.weight))
            if record.kind is not Kind.SUBMIT and REASON_NAME.match(name):
                self._match(observation, pair.value, pair.line)

    def _match(self, observation: Observation, text: str, line: Line) -> None:
        typed = observation.record.kind is Kind.PROMPT
        guessed = observation.record.kind is Kind.PROSE and is_guess(text)
        for message, pattern, fields in self._matches(text):
            # What somebody greps for, or wonders about, is no evidence that it happened.
            if guessed and message.generic and MENTION not in message.facts:
                continue
            if not typed or COMMAND in message.facts:
                observation.add(Fact(message.facts, fields, line, message, pattern.weight))

    def _matches(self, text: str) -> Matches:
        matches = self._remembered.get(text)
        if matches is None:
            matches = self._catalog.matches(text)
            if any(FIGURE in message.facts for message, _, _ in matches):
                matches = [match for match in matches if PART not in match[0].facts]
            if len(self._remembered) < MOST_REMEMBERED:
                self._remembered[text] = matches
        return matches


def without_noise(observation: Observation) -> Observation:
    """Parts count only beside a message, and alarming words only where nothing explains them."""
    names = observation.names
    alarming = not ALARMS.isdisjoint(names)
    if PART not in names and not alarming:
        return observation
    facts = observation.facts
    machine_made = observation.record.kind in (Kind.DAEMON, Kind.OUTPUT)
    if alarming and (not machine_made or any(fact.is_telling for fact in facts)):
        facts = [fact for fact in facts if ALARMS.isdisjoint(fact.names)]
    if all(PART in fact.names for fact in facts):
        facts = []
    if facts is observation.facts:
        return observation
    rest = Observation(observation.record, past=observation.past)
    for fact in facts:
        rest.add(fact)
    if machine_made:
        explained = {fact.line.number for fact in facts if fact.is_telling}
        rest.alarms = [
            fact
            for fact in observation.facts
            if not ALARMS.isdisjoint(fact.names) and fact.line.number not in explained
        ]
    return rest
