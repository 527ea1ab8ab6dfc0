"""Many job ids, written briefly for people or as a constraint that holds for just those jobs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from condorbot.regex import regex

# A shorter run of numbers is quicker to list than to describe.
_LONG_RUN = 8
_SPAN = regex(r"(\d{1,10})\.(\d{1,10})(?:-(\d{1,10}))?")


def spans(jobs: Iterable[str]) -> Iterator[str]:
    """In order, with neighbours joined, as `12.0-17`."""
    for cluster, procs in _by_cluster(jobs):
        for run in _runs(procs, step=1):
            yield f"{cluster}.{run[0]}" + f"-{run[-1]}" * (len(run) > 1)


def read_spans(text: str, most: int) -> list[str]:
    jobs = (
        f"{cluster}.{proc}"
        for cluster, first, last in _SPAN.findall(text)
        for proc in range(int(first), int(last or first) + 1)
    )
    return list(islice(jobs, most))


def constraint(jobs: Iterable[str]) -> str:
    clusters: dict[tuple[int, ...], list[int]] = {}
    for cluster, procs in _by_cluster(jobs):
        clusters.setdefault(tuple(procs), []).append(cluster)
    return " || ".join(
        f"{_one_of('ClusterId', alike)} && {_one_of('ProcId', list(procs))}"
        for procs, alike in clusters.items()
    )


def _by_cluster(jobs: Iterable[str]) -> Iterator[tuple[int, list[int]]]:
    procs: dict[int, list[str]] = {}
    for job in jobs:
        cluster, _, proc = job.partition(".")
        procs.setdefault(int(cluster), []).append(proc)
    for number in sorted(procs):
        own = procs[number]
        yield number, sorted(set(map(int, own))) if len(own) > 1 else [int(own[0])]


def _one_of(name: str, numbers: list[int]) -> str:
    clauses, listed = [], []
    for run in _runs(numbers):
        if len(run) < _LONG_RUN:
            listed += run
            continue
        step = run[1] - run[0]
        every = f" && {name}%{step}=={run[0] % step}" * (step > 1)
        clauses.append(f"{name}>={run[0]} && {name}<={run[-1]}{every}")
    if len(listed) == 1:
        clauses.append(f"{name}=={listed[0]}")
    elif listed:
        clauses.append(f"member({name},{{{','.join(map(str, listed))}}})")
    return clauses[0] if len(clauses) == 1 else f"({' || '.join(clauses)})"


def _runs(numbers: list[int], step: int = 0) -> Iterator[list[int]]:
    """Stretches that rise evenly, by `step` if one is given."""
    run: list[int] = []
    for number in numbers:
        rise = step or (run[1] - run[0] if len(run) > 1 else 0)
        if run and rise and number - run[-1] != rise:
            yield run
            run = []
        run.append(number)
    if run:
        yield run
