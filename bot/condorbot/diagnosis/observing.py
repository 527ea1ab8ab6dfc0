"""Survey a paste: turn its records into observations, keeping only what is recognised."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from condorbot.catalog import Catalog
from condorbot.catalog.entries import ANNOUNCES
from condorbot.diagnosis import analysis, codes, sizes, submit_file
from condorbot.diagnosis.facts import ALARMS, Observation
from condorbot.diagnosis.matching import MOST_REJOINED, RecordMatcher, without_noise
from condorbot.readers import Kind, Record
from condorbot.readers.daemon_log import named_log
from condorbot.readers.prose import is_personal

MOST_PROSE_LINES = 200
_KNOB = re.compile(r"(?<![\w$/])[A-Z][A-Z0-9]++(?:_[A-Z0-9]++)+\b")
_TEXT = (Kind.PROSE, Kind.OUTPUT)


@dataclass(slots=True)
class Survey:
    """What a paste holds. `native` is whether any of it is certainly HTCondor's output.

    `words` has the lines in no format of HTCondor's, each with whether a message was found in it.
    """

    observations: list[Observation] = field(default_factory=list)
    words: list[tuple[Record, bool]] = field(default_factory=list)
    config: list[Record] = field(default_factory=list)
    unread: list[int] = field(default_factory=list)
    jobs: dict[str, None] = field(default_factory=dict)
    logs: dict[str, None] = field(default_factory=dict)
    native: bool = False


def observe(records: Iterable[Record], catalog: Catalog) -> Survey:
    observer = _Observer(catalog)
    for record in records:
        observer.take(record)
    observer.finish()
    return observer.survey


class _Observer:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.matcher = RecordMatcher(catalog)
        self.survey = Survey()
        self.paragraph: Observation | None = None
        self.announcing: Observation | None = None
        self.log_of_pid: dict[str, str] = {}
        self.latest_log: dict[int, str] = {}
        self.first_log: dict[int, str] = {}
        self.unnamed: list[tuple[Record, str]] = []

    def take(self, record: Record) -> None:
        if self.announcing and record.kind is not Kind.PROMPT and record.first_line.text:
            above = self.announcing.record
            if above.kind is Kind.PROMPT:
                above.job = record.job
            else:
                self.announcing.derive("next-line", record.first_line)
            self.announcing = None
        present = Observation(record)
        self.matcher.match_lines(present)
        if record.kind in _TEXT:
            self._take_text(present)
        else:
            self._end_paragraph()
            self._take_formatted(present)
        if ANNOUNCES in present.names:
            self.announcing = self.paragraph or self.survey.observations[-1]

    def finish(self) -> None:
        self._end_paragraph()
        codes.derive_declared_success(self.survey.observations)
        for record, above in self.unnamed:
            neighbour = above or self.first_log.get(record.stretch, "")
            record.log = self.log_of_pid.get(record.pid) or neighbour or record.announced_log
            if self.survey.native:
                self.survey.logs[record.log or "a daemon's log"] = None

    def _take_formatted(self, present: Observation) -> None:
        record, survey = present.record, self.survey
        if record.kind is Kind.CONFIG:
            survey.config.append(record)
            survey.logs[record.log] = None
            return
        found = [present]
        if record.attributes:
            found.insert(0, Observation(replace(record), past=True))
            self.matcher.match_attributes(present, found[0])
        if record.kind is Kind.ANALYSIS:
            analysis.derive(present, self.catalog)
        elif record.kind is Kind.SUBMIT:
            submit_file.derive(present, self.catalog)
        elif record.kind is Kind.PROMPT:
            self._remember_words(record, recognised=False)
        elif len(record.lines) > 1 and (record.kind is Kind.DAEMON or record.has_reason):
            self.matcher.match_rejoined(present)
        kept = [seen for seen in map(self._keep, found) if seen]
        if record.kind is Kind.DAEMON:
            self._note_log(record, kept)
        elif record.log and (kept or record.kind is not Kind.AD):
            survey.logs[record.log] = None
        if record.job:
            survey.jobs[record.job] = None
        if record.job or record.kind is Kind.QUEUE or (record.kind is Kind.DAEMON and record.log):
            survey.native = True

    def _take_text(self, present: Observation) -> None:
        """A line that says nothing by itself is read as more of the one above."""
        record, above = present.record, self.paragraph
        line = record.lines[0]
        telling = any(fact.is_telling for fact in present.facts)
        self._remember_words(record, recognised=telling)
        if above and _continues(above, record, telling=telling):
            above.record.lines.append(line)
            for fact in present.facts:
                above.add(fact)
        else:
            self._end_paragraph()
            self.paragraph = present

    def _end_paragraph(self) -> None:
        if (paragraph := self.paragraph) is None:
            return
        self.paragraph = None
        self.matcher.match_rejoined(paragraph)
        kept = self._keep(paragraph)
        if self.announcing is paragraph:
            self.announcing = kept
        record = paragraph.record
        if record.kind is Kind.OUTPUT and (not kept or not ALARMS.isdisjoint(kept.names)):
            self.survey.unread += [line.number for line in record.lines if not named_log(line.text)]

    def _remember_words(self, record: Record, *, recognised: bool) -> None:
        if len(self.survey.words) < MOST_PROSE_LINES:
            self.survey.words.append((replace(record, lines=record.lines[:1]), recognised))

    def _keep(self, seen: Observation) -> Observation | None:
        if not seen.facts or not (seen := without_noise(seen)).facts:
            return None
        codes.derive(seen, self.catalog)
        sizes.derive(seen)
        submit_file.derive_intended(seen, self.catalog)
        self._derive_setting(seen)
        survey, record = self.survey, seen.record
        record.job = record.job or seen.fields.get("job", "")
        if record.job:
            survey.jobs[record.job] = None
        survey.native = survey.native or any(fact.is_native for fact in seen.facts)
        survey.observations.append(seen)
        return seen

    def _derive_setting(self, seen: Observation) -> None:
        """An unknown complaint often names the knob that would end it."""
        for line in [fact.line for fact in seen.facts if not ALARMS.isdisjoint(fact.names)]:
            for name in _KNOB.findall(line.text):
                if name.lower() in self.catalog.names("knobs"):
                    seen.derive("names-setting", line, setting=name)
                    return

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


def _continues(above: Observation, record: Record, *, telling: bool) -> bool:
    lines, line = above.record.lines, record.lines[0]
    if len(lines) >= MOST_REJOINED or (record.kind is Kind.PROSE and is_personal(line.text)):
        return False
    known = any(fact.is_telling for fact in above.facts)
    if above.record.kind is Kind.PROSE and is_personal(lines[0].text) and not known:
        return False
    if lines[-1].ends_in_space:
        return not record.after_gap or not telling
    if record.after_gap:
        return False
    if above.record.kind is not record.kind and not known:
        return above.record.kind is Kind.OUTPUT and not telling and line.text[0].islower()
    return not telling or (
        any(fact.is_native for fact in above.facts) and not line.text[0].isupper()
    )
