"""A scan's counts, for the textfile collector of Prometheus's node exporter."""

from __future__ import annotations

import time
from pathlib import Path

from prometheus_client import CollectorRegistry, Gauge, write_to_textfile

from condorbot.errors import CondorbotError
from condorbot.scan.report import Report


def write_metrics(report: Report, path: Path) -> None:
    """All are gauges, since a rotated log takes its counts with it. The file is replaced whole."""
    registry = CollectorRegistry()

    def gauge(name: str, meaning: str, *labels: str) -> Gauge:
        return Gauge(f"condorbot_scan_{name}", meaning, labels, registry=registry)

    for name, meaning, value in (
        ("jobs", "Jobs in the logs.", report.jobs),
        ("troubled_jobs", "Jobs with a fault.", report.troubled_jobs),
        ("holds", "Hold events.", report.holds),
        ("terminations", "Termination events.", report.terminations),
        ("restarting_jobs", "Jobs that started three times or more.", report.restarting_jobs),
        ("black_holes", "Machines on which nearly all jobs fail.", len(report.black_holes)),
        ("logs", "Logs that were read.", len(report.files)),
        ("warnings", "Warnings about logs that were not read whole.", len(report.problems)),
        ("last_run_timestamp_seconds", "When the scan ended.", int(time.time())),
    ):
        if value is not None:
            gauge(name, meaning).set(value)
    for name, meaning, troubles in (
        ("jobs_by_cause", "Jobs with a fault, by its cause.", report.causes),
        ("daemon_faults", "Times that a fault of no job was logged.", report.daemon_faults),
    ):
        by_cause = gauge(name, meaning, "cause", "category")
        for trouble in troubles:
            by_cause.labels(trouble.finding.cause, trouble.finding.category).inc(trouble.count)
    try:
        write_to_textfile(str(path), registry)
    except OSError as error:
        raise CondorbotError(f"cannot write {path}: {error.strerror}") from error
