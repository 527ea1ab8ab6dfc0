"""Which daemon's log a stamped line is from, where its header does not say."""

from __future__ import annotations

from collections.abc import Iterator

from condorbot.readers import Record
from condorbot.readers.daemon_log import daemon_of_log, log_of_daemon
from condorbot.speakers.names import DAEMON, JOB, SCRIPT


class LogNames:
    """A line that only one daemon prints names the log of its neighbours too."""

    def __init__(self) -> None:
        self._of_pid: dict[str, str] = {}
        self._latest: dict[int, str] = {}
        self._first: dict[int, str] = {}
        self._unnamed: list[tuple[Record, str, str]] = []

    def take(self, record: Record, only_in: str, printed_by: str, *, matters: bool) -> None:
        """Its message appears `only_in` one log, or is `printed_by` one who may be quoted."""
        if record.speaker == JOB and not record.log:
            return
        record.log = record.log or only_in
        if record.log:
            self._latest[record.stretch] = record.log
            self._first.setdefault(record.stretch, record.log)
            if record.pid:
                self._of_pid[record.pid] = record.log
            _name_speaker(record)
        elif matters:
            self._unnamed.append((record, self._latest.get(record.stretch, ""), printed_by))

    def finish(self) -> Iterator[str]:
        """Names the rest, and gives their logs; "" for those that nothing names."""
        hinted = {
            record.stretch: log
            for record, _, printed_by in reversed(self._unnamed)
            if record.speaker == DAEMON and (log := log_of_daemon(printed_by))
        }
        for record, above, printed_by in self._unnamed:
            record.log = (
                self._of_pid.get(record.pid)
                or above
                or self._first.get(record.stretch)
                or record.announced_log
                or (log_of_daemon(printed_by) if record.stretch in hinted else "")
                or hinted.get(record.stretch, "")
            )
            _name_speaker(record)
            yield record.log


def _name_speaker(record: Record) -> None:
    if record.log and record.speaker != SCRIPT:
        record.speaker = daemon_of_log(record.log) or DAEMON
