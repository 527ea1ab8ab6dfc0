"""Match each record against the knowledge, keeping only what is recognised."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from condorbot.catalog import Catalog
from condorbot.catalog.entries import Message
from condorbot.diagnosis import analysis, codes, sizes, submit_file
from condorbot.diagnosis.facts import Fact, Observation
from condorbot.paste import Line
from condorbot.readers import Kind, Record

# Facts that only qualify another fact of the same record.
PART = "part"
FIGURE = "figure"
COMMAND = "command"
SUSPICIOUS = "suspicious"
MOST_PROSE_LINES = 200
MOST_REMEMBERED = 20000

_REASON = re.compile(
    r"(?i)(?!periodic|onexit|release|lastrelease)\w*reason$|message$|errormsg$|errorstring$"
)
_PAST = re.compile(r"(?i)last(?:hold|vacate)|vacate")
_DUMPED_ATTRIBUTE = re.compile(r"\w+ = ")


@dataclass(slots=True)
class Survey:
    """What a paste holds. `native` is whether any of it is certainly HTCondor's output."""

    observations: list[Observation] = field(default_factory=list)
    words: list[Record] = field(default_factory=list)
    config: list[Record] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    jobs: dict[str, None] = field(default_factory=dict)
    logs: dict[str, None] = field(default_factory=dict)
    native: bool = False


def observe(records: Iterable[Record], catalog: Catalog) -> Survey:
    observer = _Observer(catalog)
    for record in records:
        observer.take(record)
    observer.name_logs()
    return observer.survey


class _Observer:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.survey = Survey()
        self.remembered: dict[str, list[tuple[Message, dict[str, str]]]] = {}
        self.log_of_pid: dict[str, str] = {}
        self.latest_log: dict[int, str] = {}
        self.first_log: dict[int, str] = {}
        self.unnamed: list[tuple[Record, str]] = []

    def take(self, record: Record) -> None:
        survey, kind = self.survey, record.kind
        if kind is Kind.CONFIG:
            survey.config.append(record)
            survey.logs[record.log] = None
            return
        observations = list(self._observations(record))
        if kind is Kind.DAEMON:
            self._note_log(record, observations)
        elif record.log and (observations or kind is not Kind.AD):
            survey.logs[record.log] = None
        if kind in (Kind.PROSE, Kind.OUTPUT, Kind.PROMPT) and len(survey.words) < MOST_PROSE_LINES:
            survey.words.append(record)
        if kind is Kind.OUTPUT and all(SUSPICIOUS in seen.names for seen in observations):
            survey.unread.append(record.lines[0].number)
        if record.job:
            survey.jobs[record.job] = None
        survey.observations += observations
        if not survey.native:
            survey.native = bool(record.job or (kind is Kind.DAEMON and record.log)) or any(
                fact.message and not fact.message.generic and PART not in fact.names
                for seen in observations
                for fact in seen.facts
            )

    def _observations(self, record: Record) -> Iterator[Observation]:
        present = Observation(record)
        for position, line in enumerate(record.lines):
            if not (position and record.kind is Kind.DAEMON and _DUMPED_ATTRIBUTE.match(line.text)):
                self._match(present, line.text, line)
        found = [present]
        if record.attributes:
            past = Observation(replace(record), past=True)
            self._match_attributes(present, past)
            found.insert(0, past)
        if record.kind is Kind.ANALYSIS:
            analysis.derive(present, self.catalog)
        elif record.kind is Kind.SUBMIT:
            submit_file.derive(present, self.catalog)
        for seen in found:
            if seen.facts and (seen := _without_noise(seen)).facts:
                codes.derive(seen, self.catalog)
                sizes.derive(seen)
                submit_file.derive_intended(seen, self.catalog)
                record.job = record.job or seen.fields.get("job", "")
                yield seen

    def _match(self, observation: Observation, text: str, line: Line) -> None:
        matches = self.remembered.get(text)
        if matches is None:
            matches = [
                (message, fields | message.sets)
                for message, fields in self.catalog.line_matcher.matches(text)
            ]
            if any(FIGURE in message.facts for message, _ in matches):
                matches = [match for match in matches if PART not in match[0].facts]
            if len(self.remembered) < MOST_REMEMBERED:
                self.remembered[text] = matches
        typed = observation.record.kind is Kind.PROMPT
        for message, fields in matches:
            # What somebody greps for is no evidence that it was found.
            if not typed or COMMAND in message.facts:
                observation.add(Fact(message.facts, fields, line, message))

    def _match_attributes(self, present: Observation, past: Observation) -> None:
        record = present.record
        values = {pair.name.lower(): pair.value for pair in record.attributes}
        stale = {"exitcode"} if values.get("exitbysignal") == "true" else set()
        if values.get("exitbysignal") == "false":
            stale.add("exitsignal")
        for pair in record.attributes:
            name = pair.name.lower()
            if name in stale or pair.value == "undefined":
                continue
            observation = past if _PAST.match(name) else present
            for message, pattern in self.catalog.attribute_patterns.get(name, ()):
                if (fields := pattern.fields_in(f"{name} = {pair.value}")) is not None:
                    observation.add(Fact(message.facts, fields | message.sets, pair.line, message))
            if record.kind is not Kind.SUBMIT and _REASON.match(name):
                self._match(observation, pair.value, pair.line)

    def _note_log(self, record: Record, observations: list[Observation]) -> None:
        """A line that only one daemon prints names the log of its neighbours too."""
        for seen in observations:
            for fact in seen.facts:
                if not record.log and fact.message:
                    record.log = fact.message.log
        if record.log:
            self.survey.logs[record.log] = None
            self.latest_log[record.stretch] = record.log
            self.first_log.setdefault(record.stretch, record.log)
            if record.pid:
                self.log_of_pid[record.pid] = record.log
        elif observations:
            self.unnamed.append((record, self.latest_log.get(record.stretch, "")))

    def name_logs(self) -> None:
        for record, above in self.unnamed:
            neighbour = above or self.first_log.get(record.stretch, "")
            record.log = self.log_of_pid.get(record.pid) or neighbour or record.announced_log
            if self.survey.native:
                self.survey.logs[record.log or "a daemon's log"] = None


def _without_noise(observation: Observation) -> Observation:
    """Alarming words matter only in machine output that nothing else explains."""
    whole = [fact for fact in observation.facts if PART not in fact.names]
    if not whole:
        return Observation(observation.record)
    if SUSPICIOUS not in observation.names:
        return observation
    unexplained = all(SUSPICIOUS in fact.names for fact in whole)
    if unexplained and observation.record.kind in (Kind.DAEMON, Kind.OUTPUT):
        return observation
    rest = Observation(observation.record, past=observation.past)
    for fact in observation.facts:
        if SUSPICIOUS not in fact.names and not unexplained:
            rest.add(fact)
    return rest
