"""Check a DAG file, and the submit descriptions, scripts and other DAG files that it names."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence

from condorbot.catalog.lint_tables import language
from condorbot.lint.dag_graph import Graph, Node
from condorbot.lint.dag_language import Command, commands_in
from condorbot.lint.disk import Disk, named_rows
from condorbot.lint.macros import UNKNOWN
from condorbot.lint.problems import Place, Report
from condorbot.lint.submit import check_submit

DEEPEST = 20
MOST_FILES = 2000
MOST_NODES_OF_A_DESCRIPTION = 20


class DagChecker:
    """Follows a DAG file into those that it includes, splices or runs."""

    def __init__(self, report: Report) -> None:
        self.report = report
        self.open_files: list[str] = []
        self.told: set[tuple[str, str]] = set()
        self.times_read: Counter[object] = Counter()

    def check(self, rows: Sequence[Place], disk: Disk, *, waits: bool = False) -> None:
        self.open_files.append(os.path.realpath(rows[0].file))
        graph = Graph(self.report, waits=waits)
        graph.build(list(self._commands(rows, disk, graph)))
        if not graph.nodes and not graph.is_partial and len(self.open_files) == 1:
            self.report.add("dag-no-nodes", next((row for row in rows if row.text), rows[0]))
        for node in graph.nodes.values():
            self._check_node(node, graph, disk)
        for script in graph.scripts if disk.folders else ():
            self._check_script(script, graph, disk)
        self.open_files.pop()

    def _commands(self, rows: Sequence[Place], disk: Disk, graph: Graph) -> Iterator[Command]:
        for command in commands_in(rows, self.report):
            name = command.fields.get("file", "")
            if command.keyword == "CONFIG" and name and disk.lacks(name):
                self.report.add("file-missing", command.place, file=name)
            if command.keyword != "INCLUDE":
                yield command
            elif included := self._inner_rows(command, disk):
                self.open_files.append(os.path.realpath(included[0].file))
                yield from self._commands(included, disk, graph)
                self.open_files.pop()
            else:
                graph.is_partial = True

    def _inner_rows(self, command: Command, disk: Disk) -> list[Place] | None:
        name = command.fields.get("file", "")
        if name and disk.lacks(name):
            self.report.add("file-missing", command.place, file=name)
        if not name or not (path := disk.find(name)):
            return None
        if os.path.realpath(path) in self.open_files:
            self.report.add("includes-itself", command.place, file=name)
            return None
        within_limits = len(self.open_files) < DEEPEST and self._may_read(os.path.realpath(path))
        return named_rows(path, self.report) if within_limits else None

    def _may_read(self, what: object) -> bool:
        if what not in self.times_read and len(self.times_read) >= MOST_FILES:
            return False
        self.times_read[what] += 1
        return self.times_read[what] <= MOST_NODES_OF_A_DESCRIPTION

    def _check_node(self, node: Node, graph: Graph, disk: Disk) -> None:
        command, report = node.command, self.report
        fields, keyword = command.fields, command.keyword
        if not fields or fields.get("idle"):
            return
        if folder := fields["folder"]:
            if disk.lacks(folder) and (keyword == "SPLICE" or not node.waits):
                report.add("file-missing", command.place, file=folder)
            disk = disk.within(folder)
        name = fields["file"]
        if keyword == "SPLICE" or (keyword == "SUBDAG" and not node.waits):
            if rows := self._inner_rows(command, disk):
                self.check(rows, disk, waits=node.waits)
        elif keyword != "SUBDAG":
            inline = graph.descriptions.get(name, command.inline)
            if inline is None and name.lower().endswith(".dag"):
                report.add("dag-as-job", command.place, rest=" ".join(command.words))
            elif inline is not None or not graph.is_partial:
                self._check_description(node, inline, graph, disk)

    def _check_description(
        self, node: Node, inline: list[Place] | None, graph: Graph, disk: Disk
    ) -> None:
        fields, place = node.command.fields, node.command.place
        name, rows = fields["file"], inline
        if inline is None and "$" not in name and disk.lacks(name):
            # A script of the node's, or one that ran earlier, may write it.
            if not (node.waits and graph.scripts) and not name.endswith(".condor.sub"):
                self._tell_once("dag-submit-missing", place, name, fields["node"])
        elif not self._may_read(inline[0] if inline else (disk, name)):
            return
        elif inline is None:
            rows = named_rows(disk.find(name), self.report)
        if rows:
            given = dict.fromkeys(language().words["node-macros"], UNKNOWN)
            given |= graph.shared_variables | node.variables
            if UNKNOWN not in given:
                check_submit(
                    rows, disk, self.report,
                    given=given, needs_queue=inline is None, files_exist_yet=not node.waits,
                )  # fmt: skip

    def _check_script(self, script: Command, graph: Graph, disk: Disk) -> None:
        name, node = script.fields["file"], graph.nodes.get(script.fields["node"])
        if not node or not node.command.fields or "$" in name:
            return
        disk = disk.within(node.command.fields["folder"])
        if disk.lacks(name):
            self._tell_once("dag-script-missing", script.place, name)
        elif os.path.isfile(path := disk.find(name)) and not os.access(path, os.X_OK):
            self._tell_once("not-executable", script.place, name)

    def _tell_once(self, check: str, place: Place, name: str, node: str = "") -> None:
        """A thousand nodes may name the same file."""
        if (check, name) not in self.told:
            self.told.add((check, name))
            self.report.add(check, place, file=name, node=node)
