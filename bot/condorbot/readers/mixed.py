"""Hand each line of a mixed paste to the reader that knows its shape."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from condorbot.paste import Line
from condorbot.paste.lines import LONGEST_LINE
from condorbot.paste.parts import Part
from condorbot.paste.shapes import CUT, PROMPT
from condorbot.readers import classads, daemon_log, event_log, pool_tables, queue
from condorbot.readers.prose import heading_of, is_personal, is_prose
from condorbot.readers.records import NO_PART, Attribute, Kind, Record, job_id
from condorbot.regex import regex

LONG_TEXT = 2000
_TEXT = (Kind.PROSE, Kind.OUTPUT)
_FORMATTED = regex(r"\[?\d+[-/.]\d|\d{3} \(|[A-Z]\w* = |[^$ ]*(?: \S+)?\$ |[=<{(]")
_PROMPT = regex(
    rf"{PROMPT} ?|(?=condor_\w+ (?:-\w|\d+(?:\.\d+)?(?: -|$)))",
    needs=("$", "#", "%", ":\\", "condor_"),
)
_FRAME = regex(r'File "[^"]+", line \d', needs=('File "',))
_FAILED = regex(r"(?i).*\b(?:error|can't|cannot|neither)\b")
_CUT = regex(CUT)
_COMMAND_JOB = regex(
    r"condor_(?:q|history|tail)\b[^|]*?(?<!-limit)(?<!-match) (\d+)(?:\.(\d+))?(?: |$)"
)
# As `condorbot job --paste` writes it.
_ERROR_FILE_OF = regex(r" # error file of job (\d+)\.(\d+)$")


def read(
    lines: Iterable[Line], part: Part = NO_PART, matters: Callable[[str], bool] = bool
) -> Iterator[Record]:
    """The records of one part. Deep in free text, only a line that `matters` is read."""
    reader = _MixedReader(part)
    for line in lines:
        if reader.text_lines > LONG_TEXT and _is_plain(line.text) and not matters(line.text):
            continue
        reader.take(line)
        if reader.finished:
            yield from reader.finished
            reader.finished.clear()
    reader.close()
    yield from reader.finished


def _is_plain(text: str) -> bool:
    """Whether a line is surely no record, prompt or question."""
    return bool(text) and text[-1] not in "?:" and not _FORMATTED.match(text)


class _MixedReader:
    """Holds the record that is still open, and what the last prompt or heading announced."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self.log_of_file = log = daemon_log.named_log(part.name)
        self.text_lines = 0
        self.finished: list[Record] = []
        self.open: Record | None = None
        self.pairs: list[Attribute] = []
        self.pair_names: set[str] = set()
        self.nested = 0
        self.marked_up = False
        self.after_gap = False
        self.stretch = 0
        self.last_time = ""
        self.announced_log = log
        self.announced_job = ""
        self.printing_job = ""
        self.columns: list[str] = []
        self.knobs: list[str] = []

    def take(self, line: Line) -> None:
        # Lines are numbered on through the parts, so no two parts then share a stretch.
        self.stretch = self.stretch or line.number << 32
        if not line.text:
            self.after_gap, self.knobs = True, []
            return
        if self.pairs and (pair := classads.read_plain_attribute(line)) and not self._runs_on():
            self._take_pairs([pair])
        elif not self._take_stamped(line) and not self._take_continuation(line):
            self._take_other(line)
        self.after_gap = False

    def close(self) -> None:
        record, self.open = self.open, None
        if self.pairs and not record:
            job, marked_up = self.announced_job, self.marked_up
            record = classads.attribute_record(self.pairs, job, marked_up=marked_up)
            self.pairs, self.pair_names, self.nested = [], set(), 0
        if record:
            record.part = self.part
            record.job = self.part.job or self.printing_job or record.job
            self.finished.append(record)
            self.text_lines = self.text_lines + 1 if record.kind in _TEXT else 0

    def _begin(self, record: Record) -> None:
        self.close()
        self.open = record

    def _emit(self, record: Record) -> None:
        self._begin(record)
        self.close()

    def _runs_on(self) -> bool:
        return bool(self.pairs) and self.pairs[-1].value.endswith("\\")

    def _take_stamped(self, line: Line) -> bool:
        if record := event_log.read_event_header(line):
            record.stretch = self.stretch
            self._begin(record)
        elif record := daemon_log.read_daemon_line(line):
            self.stretch += self.after_gap
            record.after_gap = self.after_gap
            self.last_time = record.time
            record.stretch = self.stretch
            record.announced_log = self.announced_log
            if line.source and not record.log:
                record.log = daemon_log.named_log(line.source)
            self._begin(record)
        elif record := daemon_log.read_crash_line(line, self.last_time):
            record.stretch, record.announced_log = self.stretch, self.announced_log
            self._begin(record)
        return record is not None

    def _take_continuation(self, line: Line) -> bool:
        record, text = self.open, line.text
        if text[0] in ".[<(-" and _CUT.match(text):
            self.close()
            return True
        if self._runs_on():
            last = self.pairs[-1]
            last.value = f"{last.value[:-1]} {text}"
            last.line.text, last.line.last = f"{last.line.text[:-1]}{text}", line.last
            return True
        if record is None:
            return False
        if text.startswith("... ") and not self.after_gap and record.lines:
            # Somebody left out the middle of a long line.
            above = record.lines[-1]
            above.text, above.last = f"{above.text} {text}"[:LONGEST_LINE], line.last
            return True
        if record.kind is Kind.EVENT:
            continues = event_log.continues_event(record, line, after_gap=self.after_gap)
            continues = continues and line.source == record.lines[0].source and not heading_of(text)
        elif record.kind is Kind.ANALYSIS:
            job = queue.analysed_job(line)
            continues = queue.continues_analysis(line) if job is None else job in ("", record.job)
        elif record.kind is Kind.DAEMON:
            # Ads that a daemon dumps, and stack frames, have no header of their own.
            own_words = (
                is_prose(line) and not line.indented and (is_personal(text) or text[0].isupper())
            )
            continues = not (
                self.after_gap
                or own_words
                or line.prefixed
                or heading_of(text)
                or (daemon_log.named_log(text) and " " not in text)
            )
        else:
            continues = False
        if continues and not (not line.indented and _PROMPT.match(text)):
            record.lines.append(line)
            return True
        return False

    def _take_other(self, line: Line) -> None:
        text = line.text
        self.stretch, self.last_time = self.stretch + 1, ""
        below_frame = self.open and any(_FRAME.match(last.text) for last in self.open.lines[-1:])
        if below_frame and not _FRAME.match(text):
            # A traceback quotes a line of the program, which may look like anything.
            self._begin(Record(Kind.OUTPUT, [line], after_gap=self.after_gap))
        # A sentence may begin with a command.
        elif (prompt := _PROMPT.match(text)) and (prompt[0] or not is_personal(text)):
            self._take_prompt(line, text[prompt.end() :])
        elif self.knobs and not _FAILED.match(text):
            self._take_knob_value(line)
        elif self.pairs and self._is_nested(text):
            pass
        elif pairs := classads.read_marked_up(line):
            self._take_pairs(pairs, marked_up=True)
        elif pairs := classads.read_setting(line):
            self._take_pairs(pairs)
        elif classads.BRACKET.fullmatch(text):
            self.close()
        elif text[0] == "#" and self.pairs and "ClusterId" not in self.pair_names:
            pass
        elif text[0] == "#" and not text[1:2].isdigit() and not is_personal(text):
            # A comment is somebody's remark on the output, as a command is.
            if self.after_gap:
                self.close()
                self.printing_job = ""
            self._emit(Record(Kind.PROMPT, [line]))
        elif record := queue.read_queue_row(line) or pool_tables.read_pool_row(line):
            self._emit(record)
        elif (job := queue.analysed_job(line)) is not None:
            self._begin(
                Record(Kind.ANALYSIS, [line], "condor_q -analyze", job=job or self.announced_job)
            )
        elif (columns := queue.autoformat_columns(text)) and not is_personal(text):
            self.columns = columns
            self._emit(Record(Kind.PROMPT, [line]))
        elif record := self._autoformat_row(line):
            self._take_row(record)
        elif record := event_log.read_headless_event(line):
            self._begin_headless(record)
        else:
            self._take_text(line)

    def _take_knob_value(self, line: Line) -> None:
        lacking = line.text.upper().removeprefix("NOT DEFINED: ")
        if lacking in self.knobs:
            self.knobs.remove(lacking)
            if not self.pairs and not self.knobs:
                self._take_text(line)
        else:
            name = self.knobs.pop(0)
            self._take_pairs(
                [Attribute(name, line.text, replace(line, text=f"{name} = {line.text}"))]
            )

    def _is_nested(self, text: str) -> bool:
        """The pairs of an ad inside an ad would be taken for the outer one's."""
        inside = self.nested > 0 and text[0] in '"<{}]'
        self.nested += bool(classads.NESTED_START.match(text))
        opened = self.nested > 0
        self.nested -= opened and bool(classads.NESTED_END.match(text))
        return inside or (opened and text[0] in '"<')

    def _take_prompt(self, line: Line, command: str) -> None:
        line.text = command
        self.close()
        self.printing_job = ""
        self._emit(Record(Kind.PROMPT, [line]))
        if printing := _ERROR_FILE_OF.search(command):
            self.printing_job = job_id(*printing.groups())
        named = _COMMAND_JOB.search(command)
        self.announced_job = job_id(named[1], named[2] or "0") if named else ""
        self.announced_log = daemon_log.named_log(command)
        self.columns = queue.autoformat_columns(command)
        self.knobs = classads.knobs_asked_for(command)

    def _take_pairs(self, pairs: list[Attribute], *, marked_up: bool = False) -> None:
        for pair in pairs:
            # The same attribute again begins the next ad; configuration may repeat a name.
            repeated = (
                pair.name in self.pair_names and pair.name[0].isupper() and not pair.name.isupper()
            )
            if self.open or repeated or (self.after_gap and self._ad_ends(pair)):
                self.close()
            self.after_gap, self.marked_up = False, marked_up
            self.pairs.append(pair)
            self.pair_names.add(pair.name)
            if pair.name == "queue":
                self.close()

    def _ad_ends(self, pair: Attribute) -> bool:
        """A blank line ends an ad, but not a file."""
        if not self.pairs:
            return False
        kind = classads.attribute_record(self.pairs[-8:]).kind
        return kind is not classads.attribute_record([pair]).kind or "ClusterId" in self.pair_names

    def _autoformat_row(self, line: Line) -> Record | None:
        if self.after_gap and is_prose(line):
            self.columns = []
        # A lone reason is read as well as text, which copes with its being wrapped.
        if not self.columns or (
            len(self.columns) == 1 and " " in line.text and not self.announced_job
        ):
            return None
        return queue.read_autoformat_row(line, self.columns, self.announced_job)

    def _take_row(self, record: Record) -> None:
        """Several rows under a command that names one job or cluster are several jobs."""
        above = self.open
        if above and above.row and above.job == record.job == self.announced_job:
            above.job = record.job = self.announced_job = ""
        self._begin(record)

    def _begin_headless(self, record: Record) -> None:
        # The text just above a hold's code is its reason.
        above = self.open
        if (
            above
            and above.kind in (Kind.PROSE, Kind.OUTPUT)
            and record.lines[0].text.startswith("Code ")
        ):
            record.lines.insert(0, above.lines[0])
            self.open = None
        self._begin(record)
        if record.lines[-1].text == "Job was held.":
            record.event = 12

    def _take_text(self, line: Line) -> None:
        above = self.open.lines[0] if self.open and self.open.kind is Kind.PROSE else None
        prose = is_prose(line, above)
        named = daemon_log.named_log(line.text)
        if named or prose or heading_of(line.text):
            self.announced_log = named or self.log_of_file
        self._begin(Record(Kind.PROSE if prose else Kind.OUTPUT, [line], after_gap=self.after_gap))
