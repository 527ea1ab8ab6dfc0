"""Every node that dagman.out shows to have failed for good, with or without a job."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from condorbot.catalog import Catalog
from condorbot.catalog.wording import Worded
from condorbot.facts.observation import Observation
from condorbot.model import Finding

MOST_NAMED = 40


def with_failed_nodes(
    found: Finding, observations: Iterable[Observation], catalog: Catalog
) -> Finding:
    failed = _failed_nodes(observations, catalog)
    if not failed or (len(failed) == 1 and f"node {next(iter(failed))}" in found.summary):
        return found
    named = [
        catalog.phrase(phrase, {"node": node, "job": job}).text
        for node, (phrase, job) in sorted(failed.items())[:MOST_NAMED]
    ]
    more = len(failed) - len(named)
    fields = {"nodes": Worded(", ".join(named)), "more": str(more or "")}
    sentence = catalog.phrase("failed-nodes", fields).text
    return replace(found, explanation=(*found.explanation, sentence))


def _failed_nodes(
    observations: Iterable[Observation], catalog: Catalog
) -> dict[str, tuple[str, str]]:
    """For each, the phrase that names it and its job."""
    roles = catalog.roles
    failed: dict[str, tuple[str, str]] = {}
    of_nodes = {fact for role, facts in roles.items() if "node" in role for fact in facts}
    node = ""
    for seen in observations:
        if seen.record.log != "dagman.out" and "node-named" not in seen.names:
            continue
        # In the closing list of failures, a node's name stands above the lines about it.
        node = seen.fields.get("node", node)
        if seen.names.isdisjoint(of_nodes):
            continue
        if seen.names & roles["clears-nodes"]:
            failed.clear()
        elif seen.names & (roles["forgives-node"] | roles["retries-node"]):
            failed.pop(node, None)
        elif node and seen.names & roles["node-never-submitted"]:
            failed[node] = "node-never-submitted", ""
        elif node and "node_job" in seen.fields and seen.names & roles["fails-node"]:
            failed[node] = "node-with-job", seen.fields["node_job"]
        elif node and seen.names & roles["lists-node-as-failed"]:
            failed.setdefault(node, ("node-with-job", ""))
    return failed
