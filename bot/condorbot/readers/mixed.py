"""Hand each line of a mixed paste to the reader that knows its shape."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from condorbot.paste import Line
from condorbot.paste.lines import LONGEST_LINE
from condorbot.paste.parts import Part
from condorbot.paste.shapes import CUT, PROMPT, shape_of
from condorbot.readers import classads, daemon_log, event_log, pool_tables, queue, tables
from condorbot.readers.prose import heading_of, is_personal, is_prose
from condorbot.readers.records import NO_PART, Attribute, Kind, Record, job_id
from condorbot.regex import regex

LONG_TEXT = 2000
# What ended a run is in its last lines.
ALWAYS_READ = 200
# A line of its own for each value of a longer table would take most of the memory.
MOST_LABELLED = 20_000
_TEXT = (Kind.PROSE, Kind.OUTPUT)
_FORMATTED = regex(r"\[?\d+[-/.]\d|\d{3} \(|[A-Z]\w* = |[^$ ]*+(?: \S+)?\$ |[=<{(]")
_PROMPT = regex(
    rf"{PROMPT} ?|(?=condor_\w+ (?:-\w|\d+(?:\.\d+)?(?: -|$)))",
    needs=("$", "#", "%", ":\\", "condor_"),
)
_FRAME = regex(r'File "[^"]+", line \d', needs=('File "',))
_FAILED = regex(r"(?i).*\b(?:error|can't|cannot|neither)\b")
_CUT = regex(CUT)
_KNOB_SET = regex(r"[A-Z][A-Z0-9_.]* = [^<]*$")
_COMMAND_JOB = regex(
    r"condor_(?:q|history|tail)\b[^|]*?(?<!-limit)(?<!-match) (\d+)(?:\.(\d+))?(?: |$)"
)
# As `condorbot job --paste` writes it.
_ERROR_FILE_OF = regex(r" # error file of job (\d+)\.(\d+)$")


def read(
    lines: Iterable[Line], part: Part = NO_PART, matters: Callable[[str], bool] = bool
) -> Iterator[Record]:
    """The records of one part. Deep in free text, only a line that `matters` is read."""
    reader, lines = _MixedReader(part), iter(lines)
    finished, ahead = reader.finished, deque(islice(lines, ALWAYS_READ))
    for later in lines:
        ahead.append(later)
        line = ahead.popleft()
        if reader.text_lines > LONG_TEXT and reader.is_plain(line.text) and not matters(line.text):
            continue
        reader.take(line)
        if finished:
            yield from finished
            finished.clear()
    for line in ahead:
        reader.take(line)
        yield from finished
        finished.clear()
    reader.close()
    yield from finished


class _MixedReader:
    """Holds the record that is still open, and what the last prompt or heading announced."""

    def __init__(self, part: Part) -> None:
        self.part = part
        self.log_of_file = log = daemon_log.named_log(part.name)
        self.text_lines = self.rows = self.slots = 0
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
        self.columns: tuple[str, ...] = ()
        self.knobs: list[str] = []
        self.text_shapes: set[bytes] = set()
        self.row_readers: dict[bytes, Callable[[Line], bool]] = {}

    def is_plain(self, text: str) -> bool:
        """Whether a line is surely no record, prompt or question."""
        if not text or text[-1] == "?":
            return False
        return shape_of(text) in self.text_shapes or not (text[-1] == ":" or _FORMATTED.match(text))

    def take(self, line: Line) -> None:
        # Lines are numbered on through the parts, so no two parts then share a stretch.
        self.stretch = self.stretch or line.number << 32
        if not line.text:
            self.after_gap, self.knobs = True, []
            return
        if self.pairs and self._take_plain_pair(line):
            pass
        elif not (self.row_readers and self._take_like_rows_above(line)):
            if self._take_stamped(line) or self._take_continuation(line):
                self.row_readers.clear()
            else:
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

    def _take_plain_pair(self, line: Line) -> bool:
        if self.pairs[-1].value[-1:] == "\\":
            return False
        pair, marked_up = classads.plain_pair(line.text), False
        if not (pair or self.nested or self.knobs or self.open):
            if line.text[0] != '"':
                return self._take_another_setting(line)
            pair, marked_up = classads.plain_json_pair(line), True
        if not pair:
            return False
        name, value = pair
        if self.open or self.after_gap or name in self.pair_names:
            self._take_pairs([Attribute(name, value, line)], marked_up=marked_up)
        else:
            self.marked_up = marked_up
            self.pairs.append(Attribute(name, value, line))
            self.pair_names.add(name)
        return True

    def _take_another_setting(self, line: Line) -> bool:
        """A knob's name at the start shows that no other reader would want the line."""
        pairs = classads.read_setting(line) if _KNOB_SET.match(line.text) else []
        self._take_pairs(pairs)
        return bool(pairs)

    def _take_like_rows_above(self, line: Line) -> bool:
        """In a table, a line with the shape of an earlier row needs no other reader."""
        take = self.row_readers.get(shape_of(line.text))
        return take is not None and take(line)

    def _take_stamped(self, line: Line) -> bool:
        if line.indented and self.open and self.open.event is not None and line.text[0].isalpha():
            return False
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
        if record.kind == Kind.EVENT:
            continues = event_log.continues_event(record, line, after_gap=self.after_gap)
            continues = continues and line.source == record.lines[0].source and not heading_of(text)
        elif record.kind == Kind.ANALYSIS:
            job = queue.analysed_job(line)
            continues = queue.continues_analysis(line) if job is None else job in ("", record.job)
        elif record.kind == Kind.DAEMON:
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
        # Any line but a row ends the table.
        row_readers, self.row_readers = self.row_readers, {}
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
        elif self._take_listed(line):
            self.row_readers, row_readers[shape_of(text)] = row_readers, self._take_listed
        elif (job := queue.analysed_job(line)) is not None:
            self._begin(
                Record(Kind.ANALYSIS, [line], "condor_q -analyze", job=job or self.announced_job)
            )
        elif (columns := tables.autoformat_columns(text)) and not is_personal(text):
            self.columns = columns
            self._emit(Record(Kind.PROMPT, [line]))
        elif self._take_autoformat_row(line):
            self.row_readers, row_readers[shape_of(text)] = row_readers, self._take_another_row
        elif self.columns and tables.RULE.match(text):
            pass
        elif record := event_log.read_headless_event(line):
            self._begin_headless(record)
        else:
            # It is read as text too, since it may be a question with no rows below it.
            self.columns = tables.own_columns(line) or self.columns
            self._take_text(line)

    def _take_knob_value(self, line: Line) -> None:
        lacking = line.text.upper().removeprefix("NOT DEFINED: ")
        if lacking in self.knobs:
            self.knobs.remove(lacking)
            if not self.pairs and not self.knobs:
                self._take_text(line)
        else:
            name = self.knobs.pop(0)
            self._take_pairs([Attribute(name, line.text, line.saying(f"{name} = {line.text}"))])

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
        self.columns = tables.autoformat_columns(command)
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
        if not self.pairs or "ClusterId" in self.pair_names:
            return bool(self.pairs)
        kind = classads.attribute_record(self.pairs[-8:]).kind
        return kind != classads.attribute_record([pair]).kind

    def _take_listed(self, line: Line) -> bool:
        if self.slots > MOST_LABELLED and pool_tables.is_usual_slot(line.text):
            return True
        if record := queue.read_queue_row(line) or pool_tables.read_pool_row(line):
            self.slots += record.log == "condor_status"
            self._emit(record)
        return record is not None

    def _take_another_row(self, line: Line) -> bool:
        """One with the shape of an earlier row, which it is known to fit as well."""
        of_one_job = self.announced_job or self.printing_job or self.part.job
        if self.rows < MOST_LABELLED or of_one_job or self.after_gap:
            return self._take_autoformat_row(line)
        rows = self.open
        if not (rows and rows.columns and len(rows.lines) < LONG_TEXT):
            self._begin(rows := Record(Kind.AD, [], columns=self.columns))
        rows.lines.append(line)
        return True

    def _take_autoformat_row(self, line: Line) -> bool:
        if self.after_gap and not line.text[0].isdigit() and is_prose(line):
            self.columns = ()
        # A lone reason is read as well as text, which copes with its being wrapped.
        if not self.columns or (
            len(self.columns) == 1 and " " in line.text and not self.announced_job
        ):
            return False
        job, labels = self.announced_job, self.rows < MOST_LABELLED
        if not (record := tables.read_autoformat_row(line, self.columns, job, labels=labels)):
            return False
        self.rows += 1
        # Several rows under a command that names one job or cluster are several jobs.
        above = self.open
        if above and above.row and above.job == record.job == self.announced_job:
            above.job = record.job = self.announced_job = ""
        self._begin(record)
        return True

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
        above = self.open.lines[0] if self.open and self.open.kind == Kind.PROSE else None
        prose = is_prose(line, above)
        named = daemon_log.named_log(line.text)
        heading = heading_of(line.text)
        if named or prose or heading:
            self.announced_log = named or self.log_of_file
        if self.text_lines > LONG_TEXT and not (named or heading):
            self.text_shapes.add(shape_of(line.text))
        self._begin(Record(Kind.PROSE if prose else Kind.OUTPUT, [line], after_gap=self.after_gap))
