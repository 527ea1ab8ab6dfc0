"""What the queue, the history and the configuration say. Gaps are noted, not fatal."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from condorbot.channels.pool.ads import ATTRIBUTES, FORMAT, Ad, read_ads
from condorbot.channels.pool.tools import run_tool
from condorbot.errors import CondorbotError

MOST_JOBS = 10_000
_LOG_KNOBS = ("SCHEDD_LOG", "SHADOW_LOG", "STARTD_LOG", "STARTER_LOG", "EVENT_LOG")


@dataclass
class AccessPoint:
    """`seconds` is the time allowed for each command or file."""

    seconds: float
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def find(self, wanted: str) -> list[Ad]:
        """A job, or a cluster's jobs. The history is a file, so it may answer without a schedd."""
        one_job = "." in wanted
        queued, queue_trouble = self._ads("condor_q", wanted, limit=MOST_JOBS)
        if one_job and queued:
            return queued
        ended: list[Ad] = []
        history_trouble = ""
        if not queued:
            ended, history_trouble = self._ads("condor_history", wanted, limit=1)
        if not queued and not ended:
            raise CondorbotError(_not_found(wanted, queue_trouble, history_trouble))
        submitted = 1 if one_job else (queued or ended)[0].number("TotalSubmitProcs") or MOST_JOBS
        # With the right limit, condor_history stops early instead of reading all its files.
        if (left := min(submitted, MOST_JOBS) - len(queued)) > len(ended):
            more, history_trouble = self._ads("condor_history", wanted, limit=left)
            ended = more or ended
        for trouble in filter(None, (queue_trouble, history_trouble)):
            self.note(f"Something may be missing, as {trouble}")
        # A job that ends between the two queries is in both, and the history knows more.
        found = {ad.key: ad for ad in (*queued, *reversed(ended))}
        if submitted > len(found) and submitted != MOST_JOBS:
            self.note(f"Only {len(found)} of the cluster's {submitted} jobs were looked at.")
        return [found[key] for key in sorted(found)]

    def sibling(self, ad: Ad) -> Ad | None:
        """Another job of the same cluster."""
        for tool in ("condor_q", "condor_history") if ad.number("TotalSubmitProcs") > 1 else ():
            for other in self._ads(tool, ad.text("ClusterId"), limit=2)[0]:
                if other.key != ad.key:
                    return other
        return None

    def queued_nodes(self, dag: Ad) -> list[Ad]:
        constraint = f"DAGManJobId == {dag.number('ClusterId')}"
        nodes, trouble = self._ads(
            "condor_q", "-allusers", "-constraint", constraint, limit=MOST_JOBS
        )
        if trouble:
            self.note(f"Some nodes may be missing, as {trouble}")
        return sorted(nodes, key=lambda node: node.key)

    def ask(self, *command: str) -> str:
        output = run_tool(*command, seconds=self.seconds)
        if output.trouble:
            self.note(output.trouble)
        return "" if output.trouble else output.text

    @cached_property
    def logs(self) -> dict[str, Path]:
        """The daemons' logs, by knob. The tool fails on an unset one, but prints the rest."""
        printed = run_tool("condor_config_val", "-verbose", *_LOG_KNOBS, seconds=self.seconds).text
        pairs = (line.partition(" = ") for line in printed.split("\n"))
        return {knob: Path(value) for knob, _, value in pairs if knob in _LOG_KNOBS and value}

    def _ads(self, tool: str, *selection: str, limit: int) -> tuple[list[Ad], str]:
        arguments = (*selection, "-limit", str(limit), FORMAT, *ATTRIBUTES)
        output = run_tool(tool, *arguments, seconds=self.seconds)
        return read_ads(tool, output.text, whole=not output.trouble), output.trouble


def _not_found(wanted: str, queue_trouble: str, history_trouble: str) -> str:
    named = f"job {wanted}" if "." in wanted else f"cluster {wanted}"
    if queue_trouble:
        return f"the schedd does not answer: try again later, or tell an admin ({queue_trouble})"
    if history_trouble:
        return f"{named} is not in the queue, and {history_trouble}: try a longer --timeout"
    return (
        f"{named} is in neither the queue nor the history: check the id, and that this is the "
        "access point that it was submitted on"
    )
