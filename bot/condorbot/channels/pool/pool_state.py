"""Figures of the pool that bear on an idle job. The knowledge says what they mean."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from functools import cached_property

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.transcript import Section, remarks

# Scheduler, grid and local jobs need no slot, and a parallel one collects its own.
_NEEDS_NO_MATCH = (7, 9, 11, 12)
_UNITS = {"Memory": "MB of memory", "Cpus": "CPUs", "Disk": "KB of disk", "GPUs": "GPUs"}
_STUCK = (
    '(State == "Preempting" && LastHeardFrom - EnteredCurrentActivity > 180) || (State == "Claimed"'
    ' && Activity == "Idle" && LastHeardFrom - EnteredCurrentActivity > 600)'
)
_NUMBERED = re.compile(r"(?m)^([A-Za-z]+)(\d+) = (.*)$")


class PoolState:
    """Each question is put to the pool once, however many jobs are idle."""

    def __init__(self, point: AccessPoint) -> None:
        self.point = point

    def section(self, job: Ad) -> Section:
        if job.number("JobUniverse") in _NEEDS_NO_MATCH or self.slots is None:
            return Section()
        lines = (*self._negotiator(job), *self._schedd(job), *self._room(job), *self._share(job))
        return remarks(f"Pool for job {job.job}: {line}" for line in (*lines, *self._stuck()))

    @cached_property
    def slots(self) -> list[Ad] | None:
        """None if the collector does not answer. Dynamic slots are pieces of these."""
        sizes = (f"{prefix}{name}" for name in _UNITS for prefix in ("", "TotalSlot"))
        return self.point.status(("State", *sizes), "-constraint", "DynamicSlot =!= true")

    @cached_property
    def negotiators(self) -> list[Ad] | None:
        return self.point.status((), "-negotiator")

    @cached_property
    def schedds(self) -> list[Ad]:
        return self.point.status(("TotalRunningJobs", "MaxJobsRunning"), "-schedd") or []

    @cached_property
    def submitters(self) -> list[Ad]:
        return self.point.status(("IdleJobs",), "-submitters") or []

    @cached_property
    def stuck(self) -> list[Ad]:
        return self.point.status(("State", "Activity"), "-constraint", _STUCK) or []

    @cached_property
    def priorities(self) -> str:
        return self.point.ask("condor_userprio", "-allusers", "-long") if self.negotiators else ""

    @cached_property
    def accounts(self) -> list[Ad]:
        numbered: dict[str, dict[str, str]] = {}
        for name, number, value in _NUMBERED.findall(self.priorities):
            numbered.setdefault(number, {})[name] = value
        return [Ad("condor_userprio", values) for values in numbered.values()]

    @cached_property
    def interval(self) -> int:
        printed = self.point.ask("condor_config_val", "NEGOTIATOR_INTERVAL").strip()
        return int(printed) if printed.isdecimal() else 0

    def _negotiator(self, job: Ad) -> Iterator[str]:
        if self.negotiators is not None:
            yield f"negotiators known to the collector: {len(self.negotiators)}"
        if not self.negotiators or not self.interval:
            return
        # A job that has only just come may have missed no cycle.
        updated = re.search(r"(?m)^LastUpdate = ([1-9]\d*)", self.priorities)
        since = max(job.number("EnteredCurrentStatus"), int(updated[1]) if updated else 0)
        age = max(int(time.time()) - since, 0)
        silence = "no cycle" if updated else "no answer to condor_userprio, and no match"
        yield f"waited {age} s, which is {age // self.interval} intervals, with {silence}"

    def _schedd(self, job: Ad) -> Iterator[str]:
        for schedd in self.schedds:
            if schedd.text("Name") == job.text("GlobalJobId").partition("#")[0]:
                running, most = schedd.number("TotalRunningJobs"), schedd.number("MaxJobsRunning")
                yield f"the schedd runs {running} of {most} jobs, and may start {most - running}"

    def _room(self, job: Ad) -> Iterator[str]:
        slots = self.slots or []
        asked = {name: job.real(f"Request{name}") for name in _UNITS}
        large = [slot for slot in slots if all(_size(slot, n) >= asked[n] for n in asked)]
        free = sum(
            slot.text("State") not in ("Claimed", "Preempting", "Matched")
            and all(slot.real(name) >= asked[name] for name in asked)
            for slot in large
        )
        yield f"of {len(slots)} slots, {len(large)} are large enough, and {free} have that free"
        for name, unit in _UNITS.items() if slots else ():
            if asked[name] > (most := max(_size(slot, name) for slot in slots)):
                yield (
                    f"Request{name} is {asked[name]:.0f} {unit}, "
                    f"and the largest slot has {most:.0f}"
                )

    def _share(self, job: Ad) -> Iterator[str]:
        name = job.text("AccountingGroup") or job.text("Owner")
        own = next((one for one in self.accounts if _before_domain(one) == name), None)
        cores = job.real("RequestCpus") or 1
        groups = [one for one in self.accounts if one.text("IsAccountingGroup") == "true"]
        parents = [one for one in groups if name.lower().startswith(f"{one.text('Name').lower()}.")]
        for group in sorted(parents, key=lambda one: len(one.text("Name")))[-1:]:
            used, quota = group.real("WeightedResourcesUsed"), group.real("EffectiveQuota")
            yield (
                f"group {group.text('Name')} uses {used:.0f} of its quota of {quota:.0f}, "
                f"with room for {max(quota - used, 0) // cores:.0f} such jobs; "
                f"surplus: {group.text('SurplusPolicy')}"
            )
        if not own:
            return
        used, priority = own.real("WeightedResourcesUsed"), own.real("Priority")
        if (ceiling := own.real("Ceiling")) > 0:
            yield (
                f"{own.text('Name')} uses {used:.0f} under a ceiling of {ceiling:.0f}, "
                f"with room for {max(ceiling - used, 0) // cores:.0f} such jobs"
            )
        waiting = {one.text("Name") for one in self.submitters if one.number("IdleJobs")}
        ahead = sum(
            one.text("Name") in waiting and one.real("Priority") < priority for one in self.accounts
        )
        yield f"{own.text('Name')} has priority {priority:.0f}, behind {ahead} who also wait"

    def _stuck(self) -> Iterator[str]:
        for slot in self.stuck[:1]:
            state = f"{slot.text('State')}/{slot.text('Activity')}"
            yield f"stuck slots: {len(self.stuck)}, such as {slot.text('Name')} in {state}"


def _size(slot: Ad, resource: str) -> float:
    """With nothing running in it."""
    return max(slot.real(f"TotalSlot{resource}"), slot.real(resource))


def _before_domain(account: Ad) -> str:
    return account.text("Name").rpartition("@")[0]
