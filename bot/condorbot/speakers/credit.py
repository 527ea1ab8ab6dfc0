"""How far a message counts on a line, given who printed the line."""

from __future__ import annotations

from collections.abc import Collection

from condorbot.model import CONFIDENCES, Confidence
from condorbot.speakers.names import ASKER, DAEMON, JOB, OTHER, SCRIPT, SHELL, TOOL, role_of

# Whose words each role passes on, and how sure we can be that such words are theirs.
_RELAYS: dict[str, dict[str, Confidence]] = {
    DAEMON: {TOOL: "likely", OTHER: "likely", SCRIPT: "likely"},
    TOOL: {DAEMON: "likely", OTHER: "likely", SCRIPT: "likely"},
    SCRIPT: {OTHER: "likely", TOOL: "likely", DAEMON: "certain"},
    JOB: {OTHER: "certain"},
    OTHER: {TOOL: "likely", SCRIPT: "likely", DAEMON: "possible", JOB: "likely"},
}
# These repeat why a job failed, in the words of whoever found out.
_REPORT_ON_JOBS = frozenset({DAEMON, "starter", "shadow", "schedd", "dagman", "gridmanager"})
# The words of these are in a job's output only by chance, unless the job is a pilot.
_FAR_FROM_JOBS = frozenset({"master", "collector", "negotiator"})
# Fixed text of this length is seldom another program's by chance.
DISTINCTIVE = 24


def credit(speaker: str, printed_by: Collection[str], weight: int) -> Confidence | None:
    """For `weight` characters that several programs print. None if they do not count."""
    if speaker == ASKER:
        return "possible"
    if speaker == SHELL:
        return "certain" if SHELL in printed_by else None
    if not printed_by:
        return "likely"
    role, roles = role_of(speaker), {role_of(name) for name in printed_by}
    if speaker in printed_by or role in printed_by:
        return "certain" if role != OTHER else "likely"
    if roles == {SHELL} or (role == SCRIPT and JOB in roles):
        return None
    if not speaker:
        anybodys = not roles.isdisjoint((JOB, OTHER))
        return "likely" if anybodys or weight >= DISTINCTIVE else "possible"
    if role == TOOL and JOB in roles:
        return "possible" if speaker == "bindings" else None
    if speaker == role and role in roles:
        return "likely"
    if speaker in _REPORT_ON_JOBS and not {JOB, "starter", "shadow"}.isdisjoint(printed_by):
        return "likely"
    relayed = [how for other, how in _RELAYS.get(role, {}).items() if other in roles]
    return min(relayed, key=CONFIDENCES.index, default=None)


def is_far_from_jobs(printed_by: Collection[str]) -> bool:
    return bool(printed_by) and _FAR_FROM_JOBS.issuperset(printed_by)


def credit_of_own_words(speaker: str, printed_by: Collection[str]) -> Confidence:
    """For words that only HTCondor prints, which somebody else may still have repeated."""
    if speaker == JOB and is_far_from_jobs(printed_by):
        return "possible"
    repeated = speaker == ASKER or (speaker == JOB and printed_by and JOB not in printed_by)
    return "likely" if repeated else "certain"
