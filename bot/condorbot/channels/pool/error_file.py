"""The end of each job's standard error, if it really is that job's."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.files import Tail, read_tails
from condorbot.channels.pool.transcript import Section, quoted, section
from condorbot.errors import InputError
from condorbot.paste import decode

MOST_LINES = 40
MOST_BYTES = 1 << 16
MOST_BYTES_OF_MANY = 1 << 13
MANY = 100
# For a file server's clock.
GRACE_SECONDS = 5


def read_errors(point: AccessPoint, ads: Sequence[Ad], among: Sequence[Ad]) -> dict[str, bytes]:
    """By job. Jobs often write over one file, and another's error would give a wrong answer."""
    started = [ad for ad in ads if ad.number("JobCurrentStartDate") and ad.file("Err")]
    if not started:
        return {}
    if len(among) == 1 and (sibling := point.sibling(among[0])):
        among = [*among, sibling]
    writers = Counter((ad.file("Err"), ad.number("ClusterId")) for ad in among)
    latest: dict[str, int] = {}
    for ad in among:
        file = ad.file("Err")
        latest[file] = max(latest.get(file, 0), ad.number("JobCurrentStartDate"))
    wanted = [(ad.file("Err"), ad.text("Owner"), ad.state != "failed") for ad in started]
    tails = read_tails(point, wanted, most=MOST_BYTES_OF_MANY if len(ads) > MANY else MOST_BYTES)
    errors = {}
    for ad, tail in zip(started, tails, strict=True):
        file = ad.file("Err")
        if not tail.data:
            continue
        if writers[file, ad.number("ClusterId")] > 1:
            point.note(
                f"Left out {file}: several jobs write to it. "
                "Put $(Cluster).$(Process) in the name that the submit file gives as error.",
                topic="shared error files",
            )
        elif latest[file] > ad.number("JobCurrentStartDate") or not _is_of_last_run(tail, ad):
            point.note(
                f"Left out {file}: it was not written during the last run of job {ad.job}.",
                topic="error files of other runs",
            )
        else:
            errors[ad.job] = tail.data
    return errors


def _is_of_last_run(tail: Tail, ad: Ad) -> bool:
    ended = math.inf if ad.state == "running" else ad.number("EnteredCurrentStatus")
    started = ad.number("JobCurrentStartDate")
    return started - GRACE_SECONDS <= tail.modified <= ended + GRACE_SECONDS


def error_section(point: AccessPoint, ad: Ad, written: bytes) -> Section:
    path = ad.path("Err")
    if not path or not written:
        return Section()
    with suppress(InputError):
        command = f"tail -n {MOST_LINES} {quoted(path)}"
        found = section(command, decode(written), last=MOST_LINES, file=path)
        # DAGMan's own error file has HTCondor's words, and not a program's.
        return found if ad.is_dag else found._replace(job=ad.job)
    point.note(f"Left out {path}: it is not text.", topic="error files that are not text")
    return Section()
