"""Find the knowledge's messages in a record's lines and attributes."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from condorbot.catalog import Catalog
from condorbot.catalog.catalog import Match
from condorbot.catalog.entries import COMMAND, FIGURE, MENTION, PART, SUSPICIOUS, Message
from condorbot.facts.by_shape import ShapeMatcher
from condorbot.facts.observation import ALARMS, Fact, Observation, credit_of
from condorbot.paste import Line
from condorbot.paste.lines import LONGEST_LINE
from condorbot.readers import Kind, Record
from condorbot.readers.prose import is_guess, sentences_in
from condorbot.regex import regex
from condorbot.speakers.credit import is_far_from_jobs
from condorbot.speakers.names import ASKER, JOB
from condorbot.speakers.stance import stance_of

MOST_REMEMBERED = 20000
MOST_REJOINED = 12
MOST_ALIKE = 500
# More characters than this, in lines that hold a message, are nobody's own words.
MOST_WEIGHED = 100_000

REASON_NAME = regex(
    r"(?i)(?!periodic|onexit|release|lastrelease)"
    r"\w*(?:reason|message|msg|error|errorstring|details?|stderr|resultlist|exception|diag\w*)$"
)
_PAST = regex(r"(?i)last(?:hold|vacate)|vacate")
_DUMPED_ATTRIBUTE = regex(r"\w+ = ")
_QUOTATION = regex(r"""(?<!\w)([`"])(\S.{7,600}?)\1(?!\w)""")
# What a script would print, or looks for, has not happened.
_IN_SOURCE_CODE = regex(
    r"""(\b(?:echo|printf?|e?grep|regexp)[ (](?:-\w+ )*f?)(?:"[^"]*"|'[^']*')"""
)
_FREE_TEXT = (Kind.PROSE, Kind.OUTPUT)
_BY_SIGNAL = "exitbysignal"
# By its value, the attribute that is left from an earlier run.
_STALE = {"true": "exitcode", "false": "exitsignal"}


class _Meaning(NamedTuple):
    """Of an attribute's name, which is here in lower case."""

    name: str
    is_reason: bool
    is_past: bool


class RecordMatcher:
    """Remembers what each line matched, since logs repeat themselves."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._by_shape = ShapeMatcher(catalog)
        self._lines: dict[tuple[str, bool], list[Match]] = {}
        self._settings: dict[tuple[str, str], list[Match]] = {}
        self._doubts_left = MOST_WEIGHED
        self._names: dict[str, _Meaning | None] = {}

    def match_lines(self, observation: Observation) -> None:
        record = observation.record
        dumps_ads = record.kind == Kind.DAEMON
        for position, line in enumerate(record.lines):
            if not (position and dumps_ads and _DUMPED_ATTRIBUTE.match(line.text)):
                self._match(observation, line.text, line)

    def match_rejoined(self, observation: Observation) -> None:
        """Find messages that were broken across lines in a way that repair could not be sure of."""
        record = observation.record
        if len(record.lines) < 2 or FIGURE in observation.names:
            return
        lines = [ln for ln in record.lines[:MOST_REJOINED] if not _DUMPED_ATTRIBUTE.match(ln.text)]
        if len(lines) < 2:
            return
        text = " ".join(line.text for line in lines)[:LONGEST_LINE]
        whole = lines[0].saying(text)
        whole.last = lines[-1].last
        text = _IN_SOURCE_CODE.sub(r"\1", text) if record.kind in _FREE_TEXT else text
        known = {fact.message: fact.fields for fact in observation.facts}
        for message, pattern, fields in self._matches(text):
            if message in known and fields.keys() <= known[message].keys():
                continue
            if record.kind == Kind.PROSE:
                counts = not message.generic and message not in self._doubted(text)[0]
            else:
                counts = credit_of(message, pattern.weight, record.speaker) is not None
            if counts:
                observation.add(Fact(message.facts, fields, whole, message, pattern.weight))

    def match_attributes(self, present: Observation) -> Observation | None:
        """Returns what the ad remembers of an earlier run, if anything."""
        record = present.record
        about = self._names
        known = [
            (meaning, pair)
            for pair in record.attributes
            if (meaning := about[pair.name] if pair.name in about else self._learn(pair.name))
        ]
        values = {meaning[0]: pair.value for meaning, pair in known}
        stale = _STALE.get(values.get(_BY_SIGNAL, ""))
        # The hold that ended the last run is also recorded as the reason for vacating.
        same_ending = values.get("vacatereason", "vacated") == values.get("holdreason")
        past = None
        for (name, is_reason, is_past), pair in known:
            value, observation = pair.value, present
            if name == stale or value == "undefined":
                continue
            if is_past:
                if same_ending and name.startswith("vacate"):
                    continue
                observation = past = past or Observation(replace(record), past=True)
            if matches := self._setting_matches(name, value):
                observation.add_matches(matches, pair.line)
            if is_reason and record.kind != Kind.SUBMIT:
                self._match(observation, value, pair.line)
        return past

    def known_values(self, record: Record) -> tuple[tuple[str, str], ...]:
        """All that `match_attributes` would look at, once it has met their names."""
        about = self._names.get
        return tuple([(p.name, p.value) for p in record.attributes if about(p.name, True)])

    def split_by_stance(self, observation: Observation) -> tuple[Observation, list[Fact]]:
        """What a line of somebody's words states, and the facts that it only supposes."""
        doubted, denied = self._doubted(observation.record.lines[0].text)
        if not doubted:
            return observation, []
        kept = [f for f in observation.facts if f.message not in doubted or MENTION in f.names]
        wondered = [f for f in observation.facts if f.message in doubted - denied]
        return observation.with_only(kept), wondered

    def _doubted(self, text: str) -> tuple[set[Message], set[Message]]:
        """The messages that the words do not state, and those of them that they deny."""
        self._doubts_left -= len(text)
        stance = stance_of(text) if self._doubts_left > 0 else None
        if not stance or not (stance.denied or stance.supposed):
            return set(), set()
        stated, denied, supposed = (
            {match.message for match in self._matches(text, anywhere=True)} for text in stance
        )
        return (denied | supposed) - stated, denied

    def _match(self, observation: Observation, text: str, line: Line) -> None:
        kind, speaker = observation.record.kind, observation.record.speaker
        is_free = kind in _FREE_TEXT
        if is_free and ('"' in text or "'" in text):
            text = _IN_SOURCE_CODE.sub(r"\1", text)
        matches = self._matches(text, anywhere=is_free)
        if kind == Kind.PROSE and ("`" in text or speaker == ASKER):
            matches = self._with_quotations(text, matches)
        if not matches:
            return
        # What somebody greps for, or guesses at, is no evidence that it happened.
        if kind == Kind.PROMPT:
            counted = [match for match in matches if COMMAND in match.message.facts]
        else:
            is_prose = kind == Kind.PROSE
            counted = [
                match
                for match in matches
                if not (message := match[0]).generic
                or MENTION in message.facts
                or (
                    not (is_prose and message.telling and self._guesses(text, message))
                    and credit_of(message, match[1].weight, speaker)
                )
            ]
        if is_free and speaker == JOB:
            counted = [match for match in counted if not is_far_from_jobs(match[0].speakers)]
        observation.add_matches(counted, line)

    def _guesses(self, text: str, message: Message) -> bool:
        """Whether the message is neither in a quotation nor in a sentence that states it."""
        if not is_guess(text):
            return False
        stated = [sentence for sentence in sentences_in(text) if not is_guess(sentence)]
        shown = " ".join([*quotations_in(text), *stated])
        return all(match.message is not message for match in self._matches(shown, anywhere=True))

    def _with_quotations(self, text: str, matches: list[Match]) -> list[Match]:
        """A message that a sentence quotes ends with the quotation, and not with the sentence."""
        by_message = {match.message: match for match in matches}
        for quoted in quotations_in(text):
            by_message |= {match.message: match for match in self._matches(quoted)}
        return list(by_message.values())

    def _matches(self, text: str, *, anywhere: bool = False) -> list[Match]:
        matches = self._lines.get((text, anywhere))
        if matches is None:
            matches = self._by_shape.matches(text, anywhere=anywhere)
            if len(matches) > 1 and FIGURE in [
                name for match in matches for name in match[0].facts
            ]:
                matches = [match for match in matches if PART not in match.message.facts]
            if len(self._lines) < MOST_REMEMBERED:
                self._lines[text, anywhere] = matches
        return matches

    def _setting_matches(self, name: str, value: str) -> list[Match]:
        matches = self._settings.get((name, value))
        if matches is None:
            matches = list(self._catalog.setting_matches(name, value))
            if len(self._settings) < MOST_REMEMBERED:
                self._settings[name, value] = matches
        return matches

    def _learn(self, given: str) -> _Meaning | None:
        name = given.lower()
        meaning = _Meaning(name, bool(REASON_NAME.match(name)), bool(_PAST.match(name)))
        matters = meaning.is_reason or name == _BY_SIGNAL or self._catalog.knows_setting(name)
        self._names[given] = meaning if matters else None
        return self._names[given]


def quotations_in(text: str) -> list[str]:
    return [quoted[2] for quoted in islice(_QUOTATION.finditer(text), MOST_REJOINED)]


class Sifter:
    """Says which lines deep in a program's long output are worth reading."""

    def __init__(self, catalog: Catalog) -> None:
        self._by_shape = ShapeMatcher(catalog)
        self._met: Counter[Message] = Counter()

    def matters(self, text: str) -> bool:
        worth = False
        for message, _, fields in self._by_shape.matches(text):
            if message.telling or SUSPICIOUS in message.facts:
                self._met[message] += 1
                worth = worth or "job" in fields or self._met[message] <= MOST_ALIKE
        return worth


def without_noise(observation: Observation) -> Observation:
    """Parts count only beside a message, and alarming words only where nothing explains them."""
    names = observation.names
    alarming = not ALARMS.isdisjoint(names)
    if PART not in names and not alarming:
        return observation
    facts = observation.facts
    record = observation.record
    machine_made = record.kind in (Kind.DAEMON, Kind.OUTPUT) or record.speaker == JOB
    if alarming and (not machine_made or any(fact.is_telling for fact in facts)):
        facts = [fact for fact in facts if ALARMS.isdisjoint(fact.names)]
    for fact in facts:
        if PART not in fact.names:
            break
    else:
        facts = []
    if facts is observation.facts:
        return observation
    rest = observation.with_only(facts)
    if machine_made:
        explained = {fact.line.number for fact in facts if fact.is_telling}
        rest.alarms = tuple(
            fact
            for fact in observation.facts
            if not ALARMS.isdisjoint(fact.names) and fact.line.number not in explained
        )
    return rest
