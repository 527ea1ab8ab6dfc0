"""A DAG's nodes and their order, with the checks that need nothing else."""

from __future__ import annotations

from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from condorbot.catalog.lint_tables import language
from condorbot.facts.spelling import intended
from condorbot.lint.dag_language import Command, variables_in
from condorbot.lint.problems import Place, Report
from condorbot.paste.secrets import MASK

ALL_NODES = "ALL_NODES"
MOST_RESPELT = 20


@dataclass(slots=True)
class Node:
    """It `waits` if something runs before it, which may make its files."""

    command: Command
    variables: dict[str, str] = field(default_factory=dict)
    waits: bool = False


class Graph:
    """It `is_partial` if a file that we could not read may define more nodes."""

    def __init__(self, report: Report, *, waits: bool) -> None:
        self.report, self.waits = report, waits
        self.nodes: dict[str, Node] = {}
        self.descriptions: dict[str, list[Place] | None] = {}
        self.shared_variables: dict[str, str] = {}
        self.scripts: list[Command] = []
        self.is_partial = False
        self._order: dict[str | Place, list[str | Place]] = {}
        self._respelt = 0
        self._is_configured = False
        self._only: set[str] = set()

    def build(self, commands: list[Command]) -> None:
        """DAGMan reads every node first, so a line may name one that comes later."""
        makers = language().words["dag-nodes"].values()
        self._is_configured = any(command.keyword == "CONFIG" for command in commands)
        for command in commands:
            if command.keyword in makers:
                self._add_node(command)
            elif command.keyword == "SUBMIT_DESCRIPTION" and command.words:
                self.descriptions[command.words[0]] = command.inline or []
        for command in commands:
            if "parents" in command.fields:
                self._add_edges(command)
            elif "node" in command.fields and command.keyword not in makers:
                self._add_to_node(command)
        for node in self.nodes.values():
            node.waits |= self.waits
        self._check_cycles()

    def _add_node(self, command: Command) -> None:
        keyword, place = command.keyword, command.place
        named = [word for word in command.words[:2] if word.upper() != "EXTERNAL"]
        if not (name := command.fields.get("node") or "".join(named[:1])):
            return
        if earlier := self.nodes.get(name):
            line = str(earlier.command.place.line)
            self.report.add("dag-duplicate-node", place, node=name, earlier=line)
            return
        # A DAG's own configuration may allow any character.
        has_plus = "+" in name and not self._is_configured
        if keyword != "SPLICE" and (has_plus or name.upper() in ("PARENT", "CHILD", ALL_NODES)):
            self.report.add("dag-node-name", place, node=name)
        if keyword in self._only:
            self.report.add("dag-second-special-node", place, kind=keyword)
        self._only |= {keyword} & {"FINAL", "PROVISIONER"}
        self.nodes[name] = Node(command, waits=keyword == "FINAL")

    def _node(self, name: str, command: Command) -> Node | None:
        place = command.place
        if node := self.nodes.get(name):
            kind = node.command.keyword
            if command.keyword in language().tables["dag-forbidden"].get(kind, ()):
                self.report.add(
                    "dag-special-node", place, node=name, kind=kind, use=command.keyword
                )
        elif self.nodes and not self.is_partial and MASK not in name and "+" not in name:
            meant = self._meant(name)
            words = (meant if word == name else word for word in place.text.split())
            fixed = " ".join(words) if meant else ""
            self.report.add("dag-unknown-node", place, node=name, meant=meant, fixed=fixed)
        return node

    def _meant(self, name: str) -> str:
        self._respelt += 1
        known = {each.lower(): each for each in self.nodes} if self._respelt <= MOST_RESPELT else {}
        if "," in name and all(part in self.nodes for part in name.strip(",").split(",")):
            return name.replace(",", " ").strip()
        near = intended(name, known)
        # node7 is no slip for node1.
        same_number = list(filter(str.isdigit, near)) == list(filter(str.isdigit, name))
        return known.get(name.lower()) or (known.get(near, "") if same_number else "")

    def _add_edges(self, command: Command) -> None:
        """The line itself stands between its parents and children, which keeps the graph small."""
        parents, children = (command.fields[side].split() for side in ("parents", "children"))
        self._order[command.place] = [name for name in parents if self._node(name, command)]
        for name in children:
            if node := self._node(name, command):
                node.waits = True
                self._order.setdefault(name, []).append(command.place)

    def _add_to_node(self, command: Command) -> None:
        name = command.fields["node"]
        for_all = name.upper() == ALL_NODES
        node = None if for_all else self._node(name, command)
        if command.keyword == "VARS":
            variables = variables_in(command, self.report)
            (node.variables if node else self.shared_variables if for_all else {}).update(variables)
        elif command.keyword == "SCRIPT":
            self.scripts.append(command)
            if command.fields["when"].upper() == "PRE":
                self.waits |= for_all
                if node:
                    node.waits = True

    def _check_cycles(self) -> None:
        try:
            TopologicalSorter(self._order).prepare()
        except CycleError as error:
            steps = error.args[1][:-1]
            names = [step for step in steps if isinstance(step, str)]
            last = max(step for step in steps if isinstance(step, Place))
            self.report.add("dag-cycle", last, loop=" -> ".join([*names, names[0]]))
