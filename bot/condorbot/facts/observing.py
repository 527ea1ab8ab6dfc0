"""Turn a paste's records into observations, keeping only what is recognised."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import replace
from functools import partial

from condorbot import job_ids
from condorbot.catalog import Catalog
from condorbot.catalog.entries import ANNOUNCES
from condorbot.facts import codes
from condorbot.facts.deriving import derive
from condorbot.facts.job_output import credit_by_hints, mark_survived, without_echoes
from condorbot.facts.matching import MOST_REJOINED, RecordMatcher, without_noise
from condorbot.facts.observation import ALARMS, Fact, Observation
from condorbot.facts.repeats import row_key
from condorbot.facts.survey import Survey, Words
from condorbot.paste import Line, abridge_arguments
from condorbot.readers import Kind, Record
from condorbot.readers.daemon_log import named_log
from condorbot.readers.mixed import MOST_LABELLED
from condorbot.readers.prose import is_personal
from condorbot.readers.records import Attribute
from condorbot.readers.tables import cells_of, read_autoformat_row, row_job
from condorbot.regex import regex
from condorbot.speakers.attributing import Attributor
from condorbot.speakers.logs import LogNames
from condorbot.speakers.names import ASKER, JOB, SCRIPT, SHELL
from condorbot.speakers.stance import leads_into_supposition

MOST_STOOD_FOR = 20_000
MOST_WORDS_OF_A_SPEAKER = 200
MOST_ADS_KEPT = 2000
_NO_ATTRIBUTES: list[Attribute] = []
_TEXT = (Kind.PROSE, Kind.OUTPUT)
_MAY_HOLD_MESSAGES = (*_TEXT, Kind.DAEMON, Kind.EVENT)
_LISTED_QUOTATION = regex(r" *(?:[-*] )?[\"'`]")
# Who says it, or of which job.
_LABEL = regex(r"(?:\[[\d: APMapm]+\] )?[\w.-]+: |\d+\.\d+:? ")
_QUOTES = regex('["`]')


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
        self.attributor = Attributor()
        self.log_names = LogNames()
        self.survey = Survey()
        self.paragraph: Observation | None = None
        self.announcing: Observation | None = None
        self.lead_in = ""
        self.stood_for = 0
        self.last_printed: dict[str, Record] = {}
        self.config: list[Record] = []
        self.words_kept: Counter[tuple[int, bool]] = Counter()
        self.first_copies: dict[int, int] = {}
        self.rows: dict[Hashable, Observation] = {}
        self.tables: dict[Hashable, dict[Hashable, Observation]] = {}

    def take(self, record: Record) -> None:
        if record.columns:
            self._take_rows(record)
            return
        self.attributor.take(record)
        if record.time and self._is_copy(record):
            return
        if self.announcing and record.kind != Kind.PROMPT and record.first_line.text:
            above = self.announcing.record
            if above.kind == Kind.PROMPT:
                above.job = record.job
            else:
                line = record.first_line
                said = abridge_arguments(line.text).removeprefix("ERROR: ")
                self.announcing.derive("next-line", line, next_line=said)
            self.announcing = None
        if record.job and record.speaker == JOB and record.lines:
            self.last_printed[record.job] = record
        present = Observation(record)
        if record.lines:
            self.matcher.match_lines(present)
            self._note_unknown(present)
        if record.kind in _TEXT:
            present = self._take_text(present)
        else:
            if self.paragraph:
                self._end_paragraph()
            self._take_formatted(present)
        if ANNOUNCES in present.names:
            self.announcing = self.paragraph or next(reversed(self.survey.observations), None)

    def finish(self) -> None:
        self._end_paragraph()
        survey = self.survey
        credit_by_hints(survey, self.catalog)
        plain = without_echoes(survey.observations, self.catalog)
        survey.observations = [seen for seen in plain if seen.facts]
        codes.derive_declared_success(survey.observations)
        mark_survived(survey.observations, self.catalog)
        for record in self.last_printed.values():
            survey.observations.append(last := Observation(replace(record, lines=record.lines[:1])))
            last.derive("last-printed", record.lines[0])
        for log in self.log_names.finish():
            if survey.native:
                survey.logs[log or "a daemon's log"] = None
        if self.config:
            from condorbot.facts.configuration import observe_configuration

            found = observe_configuration(self.config, self.catalog)
            survey.observations += [seen for seen in found if seen.facts]

    def _take_rows(self, table: Record) -> None:
        """A row is read only if no earlier one was like it in the columns that count."""
        survey, columns = self.survey, table.columns
        counting = row_key(columns, self.catalog)
        rows, jobs = self.tables.setdefault((id(table.part), columns), {}), survey.jobs
        for line in table.lines:
            values = cells_of(line.text, columns)
            key, job = counting(values), row_job(values, columns)
            if (alike := rows.get(key)) and job not in jobs and bool(job) == bool(alike.record.job):
                survey.repeats.add(alike, job, line)
                if job:
                    jobs[job] = None
            elif row := read_autoformat_row(line, columns, "", labels=False):
                row.part, before = table.part, len(survey.observations)
                self.take(row)
                if len(survey.observations) == before + 1 and len(rows) < MOST_LABELLED:
                    rows[key] = seen = survey.observations[-1]
                    survey.repeats.readers[seen] = partial(self._row_in_full, seen, columns)

    def _row_in_full(self, alike: Observation, columns: tuple[str, ...], line: Line) -> Observation:
        row = read_autoformat_row(line, columns, "", labels=False)
        assert row, "it has the shape of a row that was read"
        record = replace(alike.record, job=row.job, lines=[line], attributes=row.attributes)
        past = self.matcher.match_attributes(present := Observation(record))
        seen = without_noise(past if past and alike.past else present)
        derive(seen, self.catalog)
        return seen if seen.facts else alike.repeated_in(record)

    def _note_unknown(self, seen: Observation) -> None:
        record = seen.record
        if record.speaker in (JOB, SHELL) or record.kind not in _MAY_HOLD_MESSAGES:
            return
        if record.kind == Kind.DAEMON and not seen.facts:
            self.survey.unremarkable.append(record)
        if record.kind == Kind.EVENT:
            lines = record.lines[1:2] if record.has_reason else []
        else:
            # A routine line may share most of its words with the one that reports its failure.
            quotes = record.kind == Kind.PROSE and _QUOTES.search(record.lines[0].text)
            lines = record.lines[:1] if quotes or not ALARMS.isdisjoint(seen.names) else []
        for line in lines:
            if not any(fact.line is line and fact.is_telling for fact in seen.facts):
                self.survey.unknown.append((record, line))

    def _is_copy(self, record: Record) -> bool:
        """A record that was sent before, in a quotation or an earlier copy of its log."""
        if not record.lines:
            return False
        texts = [line.text for line in record.lines] if record.kind == Kind.EVENT else ()
        key = hash((record.time, record.job, record.pid, record.slot, record.lines[0].text, *texts))
        # A log may repeat a line within one second, so a copy is one that stands apart.
        place = hash((id(record.part), record.stretch, record.lines[0].depth))
        return self.first_copies.setdefault(key, place) != place

    def _take_formatted(self, present: Observation) -> None:
        record, survey = present.record, self.survey
        kind = record.kind
        if kind == Kind.CONFIG:
            self.config.append(record)
            survey.logs[record.log] = None
            return
        row = self._row_key(record) if record.attributes else None
        if row and (alike := self.rows.get(row)):
            survey.repeats.add(alike, record.job, record.first_line)
            survey.jobs[record.job] = None
            return
        past = self.matcher.match_attributes(present) if record.attributes else None
        if kind == Kind.ANALYSIS:
            from condorbot.facts import match_analysis

            match_analysis.derive(present, self.catalog)
        elif kind == Kind.SUBMIT:
            survey.submit_records.append(record)
        elif kind == Kind.PROMPT:
            self._remember_words(record, recognised=False)
        elif len(record.lines) > 1 and (kind == Kind.DAEMON or _has_broken_reason(record)):
            self.matcher.match_rejoined(present)
        is_deep = kind == Kind.AD and record.job and len(survey.jobs) > MOST_ADS_KEPT
        if record.attributes and (kind == Kind.QUEUE or is_deep):
            # A long listing's attributes are done with, and would take most of the memory.
            record.lines, record.attributes = [record.first_line], _NO_ATTRIBUTES
        remembered = past and self._keep(past)
        kept = self._keep(present)
        if row and kept and not past and len(self.rows) < MOST_LABELLED:
            self.rows[row] = kept
        if kind == Kind.DAEMON:
            self._name_log(record, kept)
        elif kind in (Kind.AD, Kind.SUBMIT) and not kept and not remembered:
            self._remember_pairs(record)
        elif record.log:
            survey.logs[record.log] = None
        if record.job:
            survey.jobs[record.job] = None
        if (
            record.job
            or kind == Kind.QUEUE
            or (kind == Kind.DAEMON and (record.log or record.pid) and record.speaker != JOB)
        ):
            survey.note_output(record)

    def _row_key(self, record: Record) -> Hashable:
        """Deep in a table, rows with the same key have the same facts."""
        jobs, pairs = self.survey.jobs, record.attributes
        if len(jobs) <= MOST_LABELLED or not (record.row or record.kind == Kind.QUEUE):
            return None
        if not (record.job and pairs) or record.job in jobs or pairs[0].line is not pairs[-1].line:
            return None
        return id(record.part), record.log, record.speaker, self.matcher.known_values(record)

    def _remember_pairs(self, record: Record) -> None:
        """Another program's record, or a bare `status=115`, may still hold a code."""
        pairs = record.attributes
        if record.kind == Kind.SUBMIT and len(pairs) > 1:
            self.survey.logs[record.log] = None
            return
        for pair in (pair for pair in pairs if " " not in pair.value or len(pairs) == 1):
            speaker = SCRIPT if len(pairs) > 1 else ""
            words = Record(Kind.OUTPUT, [pair.line], part=record.part, speaker=speaker)
            self._remember_words(words, recognised=False)

    def _name_log(self, record: Record, seen: Observation | None) -> None:
        log = printed_by = ""
        for fact in seen.facts if seen and not record.log else ():
            if message := fact.message:
                log = log or message.log
                if len(message.speakers) == 1 and not message.generic:
                    printed_by = printed_by or message.speakers[0]
        self.log_names.take(record, log, printed_by, matters=seen is not None)
        if record.log:
            self.survey.logs[record.log] = None

    def _take_text(self, present: Observation) -> Observation:
        """A line that says nothing by itself is read as more of the one above."""
        record, above = present.record, self.paragraph
        line = record.lines[0]
        present = self._stated(present)
        telling = any(fact.is_telling for fact in present.facts)
        self._remember_words(record, recognised=telling)
        if above and _continues(above, record, telling=telling):
            above.record.lines.append(line)
            above.record.speaker = above.record.speaker or record.speaker
            for fact in present.facts:
                above.add(fact)
        else:
            self._end_paragraph()
            self.paragraph = present
        return present

    def _stated(self, present: Observation) -> Observation:
        record, text = present.record, present.record.lines[0].text
        in_words = record.kind == Kind.PROSE and record.speaker in (ASKER, "")
        wondered: list[Fact] = []
        quoted = _LISTED_QUOTATION.match(record.lines[0].prefix + text)
        if quoted and leads_into_supposition(self.lead_in):
            present, wondered = Observation(record), present.facts
            # So that it is not found again among the rejoined lines.
            record.after_gap = True
        else:
            if in_words and present.facts:
                self.survey.speaks_of_a_message |= any(fact.is_native for fact in present.facts)
                present, wondered = self.matcher.split_by_stance(present)
            self.lead_in = text if in_words else ""
        if wondered and (supposed := without_noise(present.with_only(wondered))).facts:
            derive(supposed, self.catalog)
            self.survey.supposed.append(supposed)
        return present

    def _end_paragraph(self) -> None:
        if (paragraph := self.paragraph) is None:
            return
        self.paragraph = None
        if not any(seen.record is paragraph.record for seen in self.survey.supposed[-1:]):
            self.matcher.match_rejoined(paragraph)
        kept = self._keep(paragraph)
        if self.announcing is paragraph:
            self.announcing = kept
        record = paragraph.record
        if record.kind == Kind.OUTPUT and (not kept or not ALARMS.isdisjoint(kept.names)):
            self.survey.unread += [line.number for line in record.lines if not named_log(line.text)]

    def _remember_words(self, record: Record, *, recognised: bool) -> None:
        """The asker's are counted apart, so that much output cannot crowd out the question."""
        if not recognised and self.attributor.is_signature:
            return
        whose = id(record.part), record.speaker == ASKER
        self.words_kept[whose] += 1
        if self.words_kept[whose] <= MOST_WORDS_OF_A_SPEAKER:
            self.survey.words.append(Words(replace(record, lines=record.lines[:1]), recognised))

    def _keep(self, seen: Observation) -> Observation | None:
        if not seen.facts or not (seen := without_noise(seen)).facts:
            return None
        derive(seen, self.catalog)
        # What a job printed must not add others to a command that is meant for it.
        if "stands-for" in seen.names and not seen.record.part.job:
            jobs = job_ids.read_spans(seen.fields["alike"], MOST_STOOD_FOR - self.stood_for)
            self.stood_for += len(jobs)
            seen.derive("reading", seen.record.first_line, stood_for=" ".join(jobs))
        survey, record = self.survey, seen.record
        record.job = record.job or seen.fields.get("job", "")
        if record.job:
            survey.jobs[record.job] = None
        if not (survey.printed and record.part.turn in survey.turns_with_output):
            for fact in seen.facts:
                if fact.message and fact.is_native:
                    survey.note_output(record, fact.message.speakers)
        survey.observations.append(seen)
        return seen


def _has_broken_reason(event: Record) -> bool:
    """An unbroken one is one line, between the header and the codes."""
    is_unbroken = len(event.lines) == 3 and event.lines[2].text.startswith("Code ")
    return event.has_reason and not is_unbroken


def _continues(above: Observation, record: Record, *, telling: bool) -> bool:
    lines, line = above.record.lines, record.lines[0]
    if len(lines) >= MOST_REJOINED or record.part is not above.record.part:
        return False
    if record.kind == Kind.PROSE and is_personal(line.text):
        return False
    if record.passage != above.record.passage or (record.speaker == JOB != above.record.speaker):
        return False
    known = any(fact.is_telling for fact in above.facts)
    if above.record.kind == Kind.PROSE and is_personal(lines[0].text) and not known:
        return False
    if lines[-1].ends_in_space:
        return not record.after_gap or not telling
    if record.after_gap:
        return False
    if above.record.kind is not record.kind and not known:
        return above.record.kind == Kind.OUTPUT and not telling and line.text[0].islower()
    return not telling or (
        any(fact.is_native for fact in above.facts)
        and not line.text[0].isupper()
        and not (_LABEL.match(line.text) and _LABEL.match(lines[0].text))
    )
