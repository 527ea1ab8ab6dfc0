"""Jobs' ads, as far as a diagnosis needs them."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

# Only these are asked for. Environment, Arguments, TransferInput, claim ids and a site's or a
# user's own attributes can hold secrets, and no list of what to leave out could be complete.
ATTRIBUTES = (
    *("ClusterId", "ProcId", "GlobalJobId", "Owner", "JobUniverse", "JobStatus"),
    *("Cmd", "Iwd", "Err", "UserLog", "TotalSubmitProcs"),
    *("DAGManJobId", "DAGNodeName", "DAGManNodesLog"),
    *("QDate", "JobCurrentStartDate", "EnteredCurrentStatus", "NumJobStarts", "NumShadowStarts"),
    *("RemoteHost", "LastRemoteHost", "LastRejMatchReason"),
    *("RequestCpus", "RequestGPUs", "RequestMemory", "MemoryUsage", "RequestDisk", "DiskUsage"),
    *("ExitBySignal", "ExitCode", "ExitSignal", "RemoveReason"),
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


@dataclass(frozen=True, slots=True)
class Ad:
    """`tool` printed it. `values` are spelt as it printed them, less the undefined ones."""

    tool: str
    values: dict[str, str]

    def text(self, name: str) -> str:
        return self.values.get(name, "").removeprefix('"').removesuffix('"').replace('\\"', '"')

    def number(self, name: str) -> int:
        value = self.values.get(name, "")
        return int(value) if value.removeprefix("-").isdecimal() else 0

    def path(self, name: str) -> Path | None:
        return None if self.text(name) in _NO_FILE else Path(self.text("Iwd"), self.text(name))

    @property
    def key(self) -> tuple[int, int]:
        return self.number("ClusterId"), self.number("ProcId")

    @property
    def job(self) -> str:
        return "{}.{}".format(*self.key)

    @property
    def state(self) -> str:
        if self.number("JobStatus") != _COMPLETED:
            return _STATE_OF_STATUS.get(self.number("JobStatus"), "running")
        failed = self.text("ExitBySignal") == "true" or self.number("ExitCode")
        return "failed" if failed else "succeeded"

    @property
    def outcome(self) -> tuple[str, ...]:
        """Jobs with the same outcome probably have the same cause."""
        telling = {
            "held": ("HoldReasonCode", "HoldReasonSubCode"),
            "failed": ("ExitCode", "ExitSignal"),
        }
        return self.state, *map(self.text, telling.get(self.state, ()))

    @property
    def is_dag(self) -> bool:
        return Path(self.text("Cmd")).stem == "condor_dagman"


def read_ads(tool: str, printed: str, *, whole: bool) -> list[Ad]:
    """If the output is not `whole`, its last ad may be cut short."""
    ads: list[Ad] = []
    for line in printed.split("\n"):
        name, equals, value = line.partition(" = ")
        if name == ATTRIBUTES[0]:
            ads.append(Ad(tool, {}))
        if ads and equals and value != "undefined" and name in ATTRIBUTES:
            ads[-1].values[name] = value
    return ads if whole else ads[:-1]
