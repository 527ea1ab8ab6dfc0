"""What finished jobs used, as the table that condor_history would print."""

from __future__ import annotations

from collections.abc import Sequence

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.transcript import Section, section

MOST_ROWS = 200
_PEAKS = ("MemoryUsage", "DiskUsage", "RemoteUserCpu", "CommittedTime")
_ASKED = ("RequestMemory", "RequestDisk", "RequestCpus")
COLUMNS = (*_PEAKS, "RemoteSysCpu", *_ASKED)


def usage_section(point: AccessPoint, ads: Sequence[Ad]) -> Section:
    """Of the most numerous that ran one program with one request: only those can be compared."""
    batches: dict[tuple[str | None, ...], list[Ad]] = {}
    for ad in ads:
        if ad.state == "succeeded" and "MemoryUsage" in ad.values:
            batches.setdefault(tuple(map(ad.values.get, ("Owner", "Cmd", *_ASKED))), []).append(ad)
    jobs = max(batches.values(), key=len, default=[])
    if len(jobs) < 2:
        return Section()
    if len(batches) > 1:
        point.note(f"The sizes are those of {len(jobs)} finished jobs like {jobs[0].job}.")
    if len(jobs) > MOST_ROWS:
        point.note(f"The sizes are from a sample of the {len(jobs)} finished jobs, with the peaks.")
        peaks = [max(jobs, key=lambda ad: ad.real(name)) for name in _PEAKS]
        spread = [jobs[row * len(jobs) // MOST_ROWS] for row in range(MOST_ROWS)]
        jobs = list({ad.job: ad for ad in (*peaks, *spread)}.values())[:MOST_ROWS]
    rows = ("  ".join(ad.values.get(name, "undefined") for name in COLUMNS) for ad in jobs)
    command = f"condor_history {jobs[0].text('ClusterId')} -af {' '.join(COLUMNS)}"
    return section(command, "\n".join(rows))
