"""What the queue, the history and the configuration say. Gaps are noted, not fatal."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from condorbot.channels.pool.ads import ATTRIBUTES, FORMAT, Ad, read_ads
from condorbot.channels.pool.tools import Output, run_tool
from condorbot.errors import CondorbotError

MOST_JOBS = 10_000
RECENT_SECONDS = 86_400
MOST_NOTES_ALIKE = 3
_LOG_KNOBS = ("SCHEDD_LOG", "SHADOW_LOG", "STARTD_LOG", "STARTER_LOG", "EVENT_LOG")


@dataclass
class AccessPoint:
    """`seconds` is the time allowed for each command or file."""

    seconds: float
    notes: list[str] = field(default_factory=list)
    _topics: Counter[str] = field(default_factory=Counter)

    def note(self, text: str, *, topic: str = "") -> None:
        """Of the notes on a `topic`, which may be one for each job, only the first are kept."""
        if text not in self.notes:
            self._topics[topic] += 1
            if not topic or self._topics[topic] <= MOST_NOTES_ALIKE:
                self.notes.append(text)

    def all_notes(self) -> list[str]:
        more = ((topic, count - MOST_NOTES_ALIKE) for topic, count in self._topics.items() if topic)
        return self.notes + [f"And {count} more {topic}." for topic, count in more if count > 0]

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
        found = self._joined(queued, ended, queue_trouble, history_trouble)
        if submitted > len(found) and submitted != MOST_JOBS:
            self.note(f"Only {len(found)} of the cluster's {submitted} jobs were looked at.")
        return found

    def find_recent(self, owner: str) -> list[Ad]:
        """The jobs of one user, or else of all, that are queued or have lately left the queue."""
        whose = ("-constraint", f'Owner == "{owner}"') if owner else ()
        queued, queue_trouble = self._ads("condor_q", "-allusers", *whose, limit=MOST_JOBS)
        since = _since(int(time.time()) - RECENT_SECONDS)
        ended, history_trouble = self._ads("condor_history", *whose, *since, limit=MOST_JOBS)
        if not queued and not ended:
            raise CondorbotError(_none_recent(owner, queue_trouble, history_trouble))
        for ads, place in ((queued, "queue"), (ended, "history")):
            if len(ads) == MOST_JOBS:
                self.note(f"Only {MOST_JOBS} jobs of the {place} were looked at.")
        return self._joined(queued, ended, queue_trouble, history_trouble)

    def _joined(self, queued: list[Ad], ended: list[Ad], *troubles: str) -> list[Ad]:
        for trouble in filter(None, troubles):
            self.note(f"Something may be missing, as {trouble}")
        # A job that ends between the two queries is in both, and the history knows more.
        found = {ad.key: ad for ad in (*queued, *reversed(ended))}
        return [found[key] for key in sorted(found)]

    def sibling(self, ad: Ad) -> Ad | None:
        """Another job of the same cluster."""
        for tool in ("condor_q", "condor_history") if ad.number("TotalSubmitProcs") > 1 else ():
            for other in self._ads(tool, ad.text("ClusterId"), limit=2)[0]:
                if other.key != ad.key:
                    return other
        return None

    def queued_nodes(self, dag: Ad) -> list[Ad]:
        which = ("-constraint", f"DAGManJobId == {dag.number('ClusterId')}")
        nodes, trouble = self._ads("condor_q", "-allusers", *which, limit=MOST_JOBS)
        if trouble:
            self.note(f"Some nodes may be missing, as {trouble}")
        return sorted(nodes, key=lambda node: node.key)

    def ended_nodes(self, dag: Ad, jobs: Collection[str]) -> list[Ad]:
        """Those of the DAG's node `jobs` that the history still has."""
        if not jobs:
            return []
        since = _since(dag.number("QDate"))
        clusters = ",".join(sorted({job.partition(".")[0] for job in jobs})[:MOST_JOBS])
        which = ("-constraint", f"member(ClusterId, {{{clusters}}})")
        ended, trouble = self._ads("condor_history", *which, *since, limit=MOST_JOBS)
        wanted = set(jobs)
        nodes = self._joined([], [ad for ad in ended if ad.job in wanted], trouble)
        if len(nodes) < len(wanted):
            self.note(f"The ads of {len(wanted) - len(nodes)} failed nodes could not be found.")
        return nodes

    def status(self, attributes: Sequence[str], *selection: str) -> list[Ad] | None:
        """What the collector has, or None if it cannot be asked."""
        names = ("Name", *attributes)
        output = self._run("condor_status", *selection, FORMAT, *names)
        return None if output.trouble else read_ads("condor_status", output.text, names, whole=True)

    def ask(self, *command: str) -> str:
        output = self._run(*command)
        return "" if output.trouble else output.text

    def _run(self, *command: str) -> Output:
        try:
            output = run_tool(*command, seconds=self.seconds)
        except CondorbotError:
            output = Output("", f"{command[0]} could not be run.")
        if output.trouble:
            self.note(output.trouble)
        return output

    @cached_property
    def logs(self) -> dict[str, Path]:
        """The daemons' logs, by knob. The tool fails on an unset one, but prints the rest."""
        printed = run_tool("condor_config_val", "-verbose", *_LOG_KNOBS, seconds=self.seconds).text
        pairs = (line.partition(" = ") for line in printed.split("\n"))
        return {knob: Path(value) for knob, _, value in pairs if knob in _LOG_KNOBS and value}

    def _ads(self, tool: str, *selection: str, limit: int) -> tuple[list[Ad], str]:
        arguments = (*selection, "-limit", str(limit), FORMAT, *ATTRIBUTES)
        output = run_tool(tool, *arguments, seconds=self.seconds)
        return read_ads(tool, output.text, ATTRIBUTES, whole=not output.trouble), output.trouble


def _since(moment: int) -> tuple[str, str]:
    """The history is read from the newest job back, and this stops it."""
    return "-since", f"EnteredCurrentStatus < {moment}"


def _none_recent(owner: str, queue_trouble: str, history_trouble: str) -> str:
    if queue_trouble:
        return _not_found("", queue_trouble, history_trouble)
    history = f"{history_trouble}: try a longer --timeout" if history_trouble else ""
    whose = f" of {owner}" if owner else ""
    return f"no job{whose} is in the queue, and {history or 'none ended in the last day'}"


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
