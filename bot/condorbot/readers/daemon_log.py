"""Lines of a daemon's log or of dagman.out: a time, optional tags, then the message."""

from __future__ import annotations

import re

from condorbot.paste import Line
from condorbot.paste.shapes import TIME
from condorbot.readers.records import DAEMON_LOGS, EVENT_LOG, LOG_OF_DAEMON, Kind, Record, job_id
from condorbot.regex import regex

_HEADER = regex(
    rf"(?:\[?(?P<time>{TIME})\]?:?(?: |$)|(?=\(pid:\d|\(\d+\.\d+\) \(\d+\): ))"
    r"(?:\(fd:\d+\) ?)?(?:\(pid:(?P<pid>\d+)\) ?)?(?:\((?:[tc]id:\d+|bt:[\w:]+|D_[\w:|]+)\) ?)*"
    r"(?:\((?P<cluster>\d+|\?)\.(?P<proc>\d+|\?)\) \((?P<shadow>\d+)(?:>\d+)?\): ?"
    r"|(?P<slot>(?:slot|vm)\d+(?:_\d+)?)(?:\[(?P<slot_job>\d+\.\d+)\])?: |\[(?P<gahp>\d+)\] )?"
)
_CRASH = regex(
    r"Caught signal \d+: si_|Stack dump for process (\d+) ", needs=("Caught signal", "Stack dump")
)
_BANNER = regex(r"\*{2,4} \S+ \((?i:condor)_(\w+)\)(?: pid (\d+))?")
_LOG_NAME = regex(
    rf"(?i)\b(?:({'|'.join(map(re.escape, DAEMON_LOGS))})|(schedd|startd|shadow|starter) ?log"
    r"|(EventLog))\b"
)
_DAEMON_OF_LOG = {log: daemon for daemon, log in LOG_OF_DAEMON.items()}
_BY_LOWER_NAME = {name.lower(): name for name in DAEMON_LOGS}


def read_daemon_line(line: Line) -> Record | None:
    header = _HEADER.match(line.text)
    if not header:
        return None
    stamp, pid, cluster, proc, shadow, slot, slot_job, gahp = header.groups("")
    line.text = line.text[header.end() :]
    record = Record(Kind.DAEMON, [line], "", stamp, "", shadow or pid)
    if shadow:
        record.log, record.job = "ShadowLog", job_id(cluster, proc)
    elif slot:
        record.log, record.slot, record.job = "StartLog", slot, slot_job
    elif gahp:
        record.log = "GridmanagerLog"
    if line.text.startswith("**") and (banner := _BANNER.match(line.text)):
        record.log = log_of_daemon(banner[1])
        record.pid = record.pid or banner[2] or ""
    return record


def read_crash_line(line: Line, last_time: str) -> Record | None:
    """A dying daemon writes these with no header."""
    crash = _CRASH.match(line.text)
    return Record(Kind.DAEMON, [line], time=last_time, pid=crash[1] or "") if crash else None


def log_of_daemon(daemon: str) -> str:
    return LOG_OF_DAEMON.get(daemon.lower().removeprefix("condor_").replace("_", "-"), "")


def daemon_of_log(log: str) -> str:
    return _DAEMON_OF_LOG.get(log, "")


def named_log(text: str) -> str:
    """The log that a file name, heading or command names, if it names just one."""
    lowered = text.lower()
    if "log" not in lowered and "dagman" not in lowered:
        return ""
    names = {
        _BY_LOWER_NAME[exact.lower()] if exact else log_of_daemon(daemon) if daemon else EVENT_LOG
        for exact, daemon, _ in _LOG_NAME.findall(text)
    }
    return names.pop() if len(names) == 1 else ""
