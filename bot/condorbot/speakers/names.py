"""The speakers that a line can have, and that a rule can name."""

from __future__ import annotations

from condorbot.readers.records import LOG_OF_DAEMON

ASKER = "asker"
SHELL = "shell"  # the asker's own, or a program of no interest that they ran in it
TOOL = "tool"
DAEMON = "daemon"
SCRIPT = "script"  # a daemon's hook, cron script, plugin or wrapper
JOB = "job"
OTHER = "other"

NAMES = (SHELL, TOOL, DAEMON, SCRIPT, JOB, OTHER, "bindings", "htcondor", *LOG_OF_DAEMON)


def is_speaker(name: str) -> bool:
    return name in NAMES or is_tool(name)


def is_tool(program: str) -> bool:
    return program.startswith("condor_") or program in ("bindings", "htcondor")


def role_of(speaker: str) -> str:
    return DAEMON if speaker in LOG_OF_DAEMON else TOOL if is_tool(speaker) else speaker
