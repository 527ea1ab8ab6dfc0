"""The end of a job's standard error, if it really is that job's."""

from __future__ import annotations

import math

from condorbot.channels.pool.access_point import AccessPoint
from condorbot.channels.pool.ads import Ad
from condorbot.channels.pool.files import read_tail
from condorbot.channels.pool.transcript import quoted, section
from condorbot.errors import InputError
from condorbot.paste import decode

MOST_LINES = 40
MOST_BYTES = 1 << 16
# For a file server's clock.
GRACE_SECONDS = 5


def error_section(point: AccessPoint, ad: Ad, others: list[Ad]) -> str:
    """Jobs often write over one file, and another's error would give a confident wrong answer."""
    path, started = ad.path("Err"), ad.number("JobCurrentStartDate")
    if not path or not started:
        return ""
    tail = read_tail(
        point, path, most=MOST_BYTES, owner=ad.text("Owner"), optional=ad.state != "failed"
    )
    if not tail.data:
        return ""
    ended = math.inf if ad.state == "running" else ad.number("EnteredCurrentStatus")
    if not started - GRACE_SECONDS <= tail.modified <= ended + GRACE_SECONDS:
        point.note(f"Left out {path}: it was not written during the last run of job {ad.job}.")
        return ""
    rivals = [other for other in (*others, point.sibling(ad)) if other and other.key != ad.key]
    if any(other.path("Err") == path for other in rivals):
        point.note(
            f"Left out {path}: several jobs write to it. "
            "Put $(Cluster).$(Process) in the name that the submit file gives as error."
        )
        return ""
    try:
        return section(f"tail -n {MOST_LINES} {quoted(path)}", decode(tail.data), last=MOST_LINES)
    except InputError:
        point.note(f"Left out {path}: it is not text.")
        return ""
