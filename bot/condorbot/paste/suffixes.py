"""Find what another program put at the end of each of a run of lines."""

from __future__ import annotations

import re
from itertools import takewhile

from condorbot.regex import regex

# HTCondor's own lines often end alike, but not in one of these.
_BEGINS = regex(
    r" *\| ?| +(?:#|//|--|<-+) |\t|<br ?/?>|</\w\w+>|`|\$$|\^M"
    r"| +\[| +\{| +\([\w/]+\.\w+:0| +[a-z_]+=|,\S",
    re.ASCII,
)


def shared_suffix(run: list[str]) -> str:
    """A pattern for it, or nothing. Numbers in it may vary."""
    ends = {row[-1:] for row in run}
    if len(run) < 2 or (len(ends) > 1 and not "".join(ends).isdigit()):
        return ""
    shapes = [regex(r"\d+", re.ASCII).sub("0", row[-200:]) for row in run]
    columns = zip(*map(reversed, shapes), strict=False)
    shared = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, columns))[::-1]
    begins = _BEGINS.search(shared)
    if not begins or not any(regex(r"\d\d:\d\d:\d\d|\.\.\.", re.ASCII).search(row) for row in run):
        return ""
    suffix = shared[begins.start() :]
    # Lines that say the same end the same.
    endings = {shape[: -len(suffix)].rstrip()[-6:] for shape in shapes}
    if len(endings) < (2 if begins[0].strip()[:1] in "|$^<#" else 3):
        return ""
    return re.escape(suffix).replace("0", r"\d+") + "$"
