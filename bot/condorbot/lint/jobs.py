"""Checks of what one queue statement submits: commands that need, or rule out, one another."""

from __future__ import annotations

import os
from collections.abc import Mapping

from condorbot.catalog.lint_tables import language
from condorbot.lint.macros import UNKNOWN, Macros
from condorbot.lint.problems import Place, Report
from condorbot.lint.queue_statement import Queue
from condorbot.lint.rows import without_comment

NO_FILE = ("", "/dev/null", "nul")


class Job:
    """One job of a queue statement. `live` has its own variables."""

    def __init__(self, macros: Macros, queue: Queue, live: Mapping[str, str]) -> None:
        self.macros, self.queue, self.live = macros, queue, live

    def __getitem__(self, command: str) -> str:
        return self.macros.value(command, self.live)

    def word(self, command: str) -> str:
        return without_comment(self[command]).lower()

    def place(self, command: str) -> Place:
        setting = self.macros.setting(command)
        return setting.place if setting else self.queue.place

    @property
    def has_image(self) -> bool:
        return bool(self["container_image"] or self["docker_image"])

    @property
    def shares_files(self) -> bool:
        return self.word("should_transfer_files") in ("no", "false", "never")


def check_job(job: Job, report: Report, *, interactive: bool) -> None:
    if not job.macros.is_partial and not interactive:
        _check_needs(job, report)
    _check_transfer(job, report)
    certain = UNKNOWN not in job["container_image"] + job["docker_image"]
    in_docker = job["docker_image"] or job.word("universe") == "docker"
    if certain and job["container_image"] and in_docker:
        report.add("two-images", job.place("container_image"))
    log, streams = job["log"], (job["output"], job["error"])
    if log.lower() not in NO_FILE and UNKNOWN not in log and log in streams:
        report.add("log-is-output", job.place("log"), file=log)


def _check_needs(job: Job, report: Report) -> None:
    universe = job.word("universe")
    needs = language().tables["universe-needs"].get(universe, ())
    if needs and not any(job[command] for command in needs):
        report.add("universe-needs", job.place("universe"), universe=universe, command=needs[0])
    needs_none = job.has_image or universe in ("docker", "container", "vm") or UNKNOWN in universe
    if not (job["executable"] or job["shell"] or job["my.cmd"] or needs_none):
        report.add("no-executable", job.queue.place)


def _check_transfer(job: Job, report: Report) -> None:
    when = job.word("when_to_transfer_output")
    place = job.place("should_transfer_files")
    if job.shares_files:
        for command in ("transfer_input_files", "transfer_output_files", "when_to_transfer_output"):
            if job[command].strip(f'"{UNKNOWN}'):
                report.add("transfer-conflict", place, other=command)
    elif job.word("should_transfer_files") == "if_needed" and when == "on_exit_or_evict":
        report.add("transfer-conflict", place, other="when_to_transfer_output = ON_EXIT_OR_EVICT")


def check_outputs(job: Job, written: set[tuple[str, str, str]], report: Report) -> None:
    """`written` has the files of the earlier queue statements, and gets this one's."""
    macros, queue = job.macros, job.queue
    if macros.is_partial or job["output_destination"] or job["output_directory"]:
        return
    for command in ("output", "error"):
        setting = macros.setting(command)
        if not setting or not setting.certain or job[command].lower() in NO_FILE:
            continue
        if os.path.basename(job[command]) in job["transfer_output_remaps"]:
            continue
        folder = macros.raw(macros.spelling_of("initialdir")) or ""
        used = macros.reached_from(f"{folder} {setting.value}")
        if _differs_by_job(used, macros, queue):
            continue
        by_item = not used.isdisjoint((*queue.variables, "row", "itemindex"))
        repeats = (queue.each or 0) > 1 and "step" not in used
        many_items = queue.variables and len(queue.items or "..") > 1
        file = (command, job["initialdir"], job[command])
        again = file in written and not by_item and not used & _unknown(used, macros)
        if repeats or (many_items and not by_item) or again:
            stem, suffix = os.path.splitext(setting.written)
            count = str(queue.total or "") if not by_item and not again else ""
            fixed = setting.rewritten(f"{stem}.$(Process){suffix}")
            report.add(
                "shared-output", setting.place, file=setting.written, count=count, fixed=fixed
            )
        written.add(file)


def _unknown(used: set[str], macros: Macros) -> set[str]:
    return {name for name in used if macros.raw(name) is None} - {"cluster", "clusterid"}


def _differs_by_job(used: set[str], macros: Macros, queue: Queue) -> bool:
    """Or may differ, by a name that is set where we cannot see."""
    steady = language().words["steady-macros"]
    return UNKNOWN in queue.variables or any(
        name not in queue.variables and name not in steady and name[:2] != "$F"
        for name in _unknown(used, macros)
    )
