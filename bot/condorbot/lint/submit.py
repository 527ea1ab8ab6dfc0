"""Run the checks of a submit description, each at the moment when condor_submit would meet it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from graphlib import CycleError, TopologicalSorter

from condorbot.catalog.lint_tables import language
from condorbot.lint.disk import Disk
from condorbot.lint.job_files import check_files
from condorbot.lint.jobs import Job, check_job, check_outputs
from condorbot.lint.macros import REFERENCE, Macros, Setting, key_of
from condorbot.lint.names import check_names
from condorbot.lint.problems import Place, Report
from condorbot.lint.queue_statement import Queue
from condorbot.lint.submit_language import SubmitReader
from condorbot.lint.values import check_value

MOST_JOBS_CHECKED = 1000


def check_submit(
    rows: Sequence[Place],
    disk: Disk,
    report: Report,
    *,
    given: Mapping[str, str] | None = None,
    needs_queue: bool = True,
    files_exist_yet: bool = True,
) -> None:
    """`given` are a DAG node's VARS. Its files may not exist yet, as earlier nodes make them."""
    macros = Macros(given or {})
    reader = SubmitReader(macros, disk, report)
    checker = _Checker(
        macros, disk if files_exist_yet else Disk(), report, interactive=_is_interactive(rows)
    )
    for statement in reader.statements(rows):
        if isinstance(statement, Queue):
            checker.take_queue(statement, certain=reader.is_certain)
        else:
            checker.take_setting(statement)
    checker.finish(rows, needs_queue=needs_queue)


def _is_interactive(rows: Sequence[Place]) -> bool:
    """Whether the file's name or its words show that it is meant for `condor_submit -i`."""
    names = [os.path.basename(row.file) for row in rows[:1]]
    text = " ".join([*names, *(row.text for row in rows)]).lower()
    return any(sign in text for sign in language().words["of-an-interactive-job"]) or any(
        name.lower() in language().words["interactive-files"] for name in names
    )


class _Checker:
    def __init__(self, macros: Macros, disk: Disk, report: Report, *, interactive: bool) -> None:
        self.macros, self.disk, self.report = macros, disk, report
        self.interactive = interactive
        self.settings: list[Setting] = []
        self.queues: list[Queue] = []
        self.unqueued: dict[str, Setting] = {}
        self.outputs: set[tuple[str, str, str]] = set()
        self.jobs_left = MOST_JOBS_CHECKED
        self.next_process: int | None = 0

    def take_setting(self, setting: Setting) -> None:
        earlier = self.unqueued.get(setting.key)
        adds_up = setting.key in language().words["seem-to-add-up"]
        if earlier and adds_up and earlier.certain and setting.certain:
            self._check_replaced(earlier, setting)
        self.settings.append(setting)
        self.unqueued[setting.key] = setting

    def _check_replaced(self, earlier: Setting, later: Setting) -> None:
        lost = {item.strip() for item in earlier.value.split(",")} - {""}
        if earlier.place.file == later.place.file and any(i not in later.value for i in lost):
            joint = " &&" if later.key == "requirements" else ","
            self.report.add(
                "set-twice",
                later.place,
                name=later.name,
                earlier=str(earlier.place.line),
                fixed=later.rewritten(f"$({later.name}){joint} {later.written}"),
            )

    def take_queue(self, queue: Queue, *, certain: bool) -> None:
        self.queues.append(queue)
        lives = queue.jobs(max(self.jobs_left, 1), self.next_process)
        self._check_values(lives[0])
        if self.jobs_left > 0:
            first = Job(self.macros, queue, lives[0])
            check_job(first, self.report, interactive=self.interactive)
            check_outputs(first, self.outputs if certain else set(), self.report)
            for live in lives if self.disk.folders and certain else ():
                check_files(Job(self.macros, queue, live), self.disk, self.report)
        self.jobs_left -= len(lives)
        known = certain and self.next_process is not None and queue.total is not None
        self.next_process = (self.next_process or 0) + (queue.total or 0) if known else None

    def _check_values(self, live: Mapping[str, str]) -> None:
        for setting in self.unqueued.values():
            if setting.key not in live:
                check_value(setting, self.macros, live, self.report)
        self.unqueued = {}

    def finish(self, rows: Sequence[Place], *, needs_queue: bool) -> None:
        statements = [row for row in rows if row.text[:1] not in "#"]
        if self.queues:
            self._check_ending()
        elif statements:
            self.take_queue(Queue(statements[-1], 1), certain=True)
            if needs_queue and not self.macros.is_partial:
                self.report.add("no-queue", statements[-1])
        self._check_loops()
        check_names(self.settings, self.queues, rows, self.macros, self.report)

    def _check_ending(self) -> None:
        if all(queue.total == 0 for queue in self.queues):
            self.report.add("nothing-queued", self.queues[-1].place)
        if self.unqueued and not self.macros.is_partial:
            first, *others = self.unqueued.values()
            self.report.add(
                "after-queue",
                first.place,
                name=first.name,
                others=str(len(others) or ""),
                queue=self.queues[-1].place.text,
            )

    def _check_loops(self) -> None:
        settings = self.macros.settings
        variables = {variable for queue in self.queues for variable in queue.variables}
        uses = {
            key: {key_of(found[1]) for found in REFERENCE.finditer(setting.value)} - variables
            for key, setting in settings.items()
            if setting.certain
        }
        try:
            TopologicalSorter(uses).prepare()
        except CycleError as error:
            loop = error.args[1]
            self.report.add("macro-loop", settings[loop[0]].place, loop=" -> ".join(loop[::-1]))
