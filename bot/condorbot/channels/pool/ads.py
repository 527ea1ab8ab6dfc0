"""Jobs' ads, as far as a diagnosis needs them."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

REQUESTS = ("RequestCpus", "RequestGPUs", "RequestMemory", "RequestDisk")
# Only these are asked for. Environment, Arguments, TransferInput, claim ids and a site's or a
# user's own attributes can hold secrets, and no list of what to leave out could be complete.
ATTRIBUTES = (
    *("ClusterId", "ProcId", "GlobalJobId", "Owner", "JobUniverse", "JobStatus"),
    *("Cmd", "Iwd", "Err", "UserLog", "TotalSubmitProcs"),
    *("DAGManJobId", "DAGNodeName", "DAGManNodesLog"),
    *("QDate", "JobCurrentStartDate", "EnteredCurrentStatus", "NumJobStarts", "NumShadowStarts"),
    *("RemoteHost", "LastRemoteHost", "LastRejMatchReason", "LastRejMatchTime"),
    *("AutoClusterId", "AccountingGroup", "ConcurrencyLimits"),
    *(*REQUESTS, "MemoryUsage", "DiskUsage", "RemoteUserCpu", "RemoteSysCpu", "CommittedTime"),
    *("ExitBySignal", "ExitCode", "ExitSignal", "SuccessExitCode", "RemoveReason"),
    *("HoldReason", "HoldReasonCode", "HoldReasonSubCode"),
    *("LastHoldReason", "LastHoldReasonCode", "LastHoldReasonSubCode"),
    *("VacateReason", "VacateReasonCode", "VacateReasonSubCode"),
)
# Labelled, evaluated, with strings in quotes, one to a line, and a blank line before each ad.
FORMAT = "-af:lVng"

# The worst first.
STATES = ("held", "failed", "removed", "idle", "running", "succeeded")
_STATE_OF_STATUS = {1: "idle", 3: "removed", 5: "held"}
_COMPLETED = 4
_NO_FILE = ("", "/dev/null", "NUL")


@dataclass(frozen=True)
class Ad:
    """`tool` printed it. `values` are spelt as it printed them, less the undefined ones."""

    tool: str
    values: dict[str, str]

    def text(self, name: str) -> str:
        return self.values.get(name, "").removeprefix('"').removesuffix('"').replace('\\"', '"')

    def number(self, name: str) -> int:
        value = self.values.get(name, "")
        return int(value) if value.removeprefix("-").isdecimal() else 0

    def real(self, name: str) -> float:
        try:
            return float(self.values.get(name, 0))
        except ValueError:
            return 0

    def file(self, name: str) -> str:
        """Its whole path, as text: a Path for each of many jobs takes long to make."""
        named = self.text(name)
        return "" if named in _NO_FILE else os.path.join(self.text("Iwd"), named)

    def path(self, name: str) -> Path | None:
        return Path(self.file(name)) if self.file(name) else None

    @cached_property
    def key(self) -> tuple[int, int]:
        return self.number("ClusterId"), self.number("ProcId")

    @cached_property
    def job(self) -> str:
        return "{}.{}".format(*self.key)

    @cached_property
    def state(self) -> str:
        if self.number("JobStatus") != _COMPLETED:
            return _STATE_OF_STATUS.get(self.number("JobStatus"), "running")
        code = self.number("ExitCode")
        failed = self.text("ExitBySignal") == "true" or code != self.number("SuccessExitCode")
        return "failed" if failed else "succeeded"

    @property
    def is_dag(self) -> bool:
        return Path(self.text("Cmd")).stem == "condor_dagman"


def read_ads(tool: str, printed: str, names: Sequence[str], *, whole: bool) -> list[Ad]:
    """Each begins with the first of `names`. If the output is not `whole`, the last may be cut."""
    ads, first, wanted = [], f"{names[0]} = ", frozenset(names)
    for block in f"\n{printed}".split(f"\n{first}")[1:]:
        lines = [line for line in (first + block).split("\n") if line[-11:] != "= undefined"]
        pairs = [line.partition(" = ") for line in lines]
        ads.append(Ad(tool, {name: value for name, _, value in pairs if name in wanted}))
    return ads if whole else ads[:-1]
