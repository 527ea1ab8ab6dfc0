"""Say who printed each record, from its header or from what introduced it."""

from __future__ import annotations

import re

from condorbot.paste import Line
from condorbot.paste.parts import Part
from condorbot.readers import Kind, Record
from condorbot.readers.daemon_log import daemon_of_log
from condorbot.readers.prose import heading_of, is_personal
from condorbot.regex import regex
from condorbot.speakers.introductions import (
    ERROR_FILE,
    introduced_by,
    speaker_of_file,
    speaker_of_path,
    speaker_of_program,
)
from condorbot.speakers.names import ASKER, DAEMON, JOB, OTHER, SCRIPT, SHELL

LONGEST_SIGNATURE = 8
_HTCONDORS_RECORDS = (Kind.EVENT, Kind.AD, Kind.QUEUE, Kind.ANALYSIS)
_VIEWERS = frozenset({
    "cat", "tail", "head", "less", "more", "grep", "egrep", "zgrep", "zcat", "type", "sed", "awk",
    "vi", "vim", "nano", "bat", "get-content", "journalctl", "systemctl", "dmesg",
})  # fmt: skip
_PROGRAM = regex(r"(?:(?:sudo(?: -u \S+| -\w)*|time|env|watch|\w+=\S*) )*(\S*)")
_SHOWS_A_JOB = regex(r"condor_(?:ssh_to_job|tail|run|submit\b.* -i(?:nteractive)?\b)")
_SIGN_OFF = regex(
    r"(?i)(?:(?:many )?thanks|thank you|cheers|(?:all the )?best|(?:best |kind |warm )?regards"
    r"|best wishes|sincerely|yours),"
)
_POSTSCRIPT = regex(
    r"(?i)^p\.? ?s\b|\b(?:jobs?|errors?|held|hold|fail\w*|exited|\w*condor\w*|errno"
    r"|(?:exit|return) (?:code|status|value))\b"
)
_RESUMES = regex(r"(?:and (?:then|it) |but |then it |after that )")
_SCRIPT_QUOTED = regex(r"\b(?:hook|cronjob)\b.*\b(?:stderr|standard error):")
_CONDOR_STAMP = regex(r"\d\d?/\d\d?(?:/\d\d)? ")
_FRAME = regex(r'File "([^"]+)", line \d')
_LAST_OF_TRACEBACK = regex(r"[\w.]*(?:Error|Exception|Interrupt|Exit)\b")
_SHELL_COMPLAINS = regex(r"-?(?:ba|z|k|t?c)?sh: (?!line \d|\d+: )|Command '\S+' not found")


class Attributor:
    """Sets each record's `speaker`, which stays empty where nothing tells, and its `passage`.

    The records of one passage were introduced together, as the lines of one file are.
    """

    def __init__(self) -> None:
        self._part: Part | None = None
        self._of_file = self._announced = self._tracing = self._typed = ""
        self._passage = 0
        self._fresh = False
        self._signed_off = 0
        self.is_signature = False

    def take(self, record: Record) -> None:
        if record.part is not self._part:
            self._part = record.part
            self._of_file = JOB if record.part.job else speaker_of_file(record.part.name)
            self._announce(self._of_file)
            self._signed_off = 0
        fresh, self._fresh = self._fresh, False
        kind = record.kind
        if kind == Kind.DAEMON:
            record.speaker = self._of_stamped(record, fresh=fresh)
        elif kind == Kind.EVENT and not record.time and self._announced == JOB and not record.job:
            record.speaker = JOB
        elif kind in _HTCONDORS_RECORDS:
            record.speaker = DAEMON
            if kind == Kind.EVENT and self._announced:
                self._announce("")
        elif kind == Kind.PROMPT:
            record.speaker = ASKER
            self._take_command(record.lines[0].text)
        elif kind == Kind.PROSE or kind == Kind.OUTPUT:
            record.speaker = self._of_text(record, fresh=fresh)
        self.is_signature = kind in (Kind.PROSE, Kind.OUTPUT) and self._signs(record.lines[0])
        record.passage = self._passage

    def _signs(self, line: Line) -> bool:
        """Whether it is a name or an address below a letter's last words."""
        text = line.text
        if len(text) < 25 and _SIGN_OFF.fullmatch(text):
            self._signed_off = line.number
        elif self._signed_off and (
            text[-1] == ":" or is_personal(text) or _POSTSCRIPT.search(text)
        ):
            self._signed_off = 0
        return bool(self._signed_off) and 0 < line.number - self._signed_off <= LONGEST_SIGNATURE

    def _announce(self, speaker: str) -> None:
        self._announced, self._tracing, self._typed, self._fresh = speaker, "", "", True
        self._passage += 1

    def _take_command(self, command: str) -> None:
        if command.startswith("#"):
            return
        typed = _PROGRAM.match(command)
        program = re.split(r"[/\\]", typed[1] if typed else "")[-1].lower().removesuffix(".exe")
        if program in _VIEWERS:
            self._announce(speaker_of_file(command))
        elif _SHOWS_A_JOB.match(command):
            self._announce("")
        else:
            self._announce(speaker_of_program(program) or OTHER)
        self._typed = program

    def _of_stamped(self, record: Record, *, fresh: bool) -> str:
        start = record.lines[0].text[:300].lower()
        if "r:" in start and _SCRIPT_QUOTED.search(start):
            return SCRIPT
        if record.log:
            return daemon_of_log(record.log) or DAEMON
        as_htcondor_writes = record.pid or _CONDOR_STAMP.match(record.time)
        if as_htcondor_writes and record.after_gap and not fresh and not self._of_file:
            self._announced = ""
        named = self._of_source(record) or self._announced
        return named if named not in ("", OTHER) or not as_htcondor_writes else DAEMON

    def _of_source(self, record: Record) -> str:
        source = record.lines[0].source
        return source and (speaker_of_file(source) or speaker_of_program(source))

    def _of_text(self, record: Record, *, fresh: bool) -> str:
        line = record.lines[0]
        text = line.text
        if fresh and self._typed and _SHELL_COMPLAINS.match(text):
            return SHELL
        if self._typed in _VIEWERS and text.startswith(f"{self._typed}: "):
            return SHELL
        if " " not in text and ERROR_FILE.search(text[-7:]):
            self._announce(speaker_of_file(text))
            return ""
        if heading := heading_of(text):
            self._announce(speaker_of_file(heading))
            return ""
        resumes = self._announced == JOB and _RESUMES.match(text)
        personal = record.kind == Kind.PROSE and (is_personal(text) or resumes)
        if personal and not self._of_file:
            self._announce(introduced_by(text))
            rejoined = self._announced == JOB and line.last > line.number and ": " in text
            return JOB if rejoined and text[-1] != ":" else ASKER
        if record.kind == Kind.PROSE and not self._tracing and (named := introduced_by(text)):
            self._announce(named)
            return ""
        return self._of_traceback(text) or self._of_source(record) or self._announced

    def _of_traceback(self, text: str) -> str:
        """The files in a traceback say whose program it is."""
        if self._announced != JOB and (frame := _FRAME.match(text)):
            self._tracing = speaker_of_path(frame[1]) or self._tracing
        speaker = self._tracing
        if speaker and _LAST_OF_TRACEBACK.match(text):
            self._tracing = ""
        return speaker
