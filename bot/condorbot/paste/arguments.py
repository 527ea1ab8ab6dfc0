"""A job's arguments and environment can hold secrets that nothing marks, and prove no fault."""

from __future__ import annotations

import re

from condorbot.regex import regex

LEFT_OUT = "[...]"
_HINTS = ("rgument", "Args", "nv", "exec ", "Command '", "Create_Process(", "by DAGMAN")
_LISTS = regex(
    r"(\bwith arguments ).+?(?=: \(errno|: invalid interpreter|: [A-Z][a-z]+ [a-z]|$)"
    r"|(\b(?:About|Using wrapper \S+) to exec \S+ ).+"
    r"|(\bthe line '\S+ ?= ?).+?(?=' was unused by DAGMAN)"
    r"|(\bCreate_Process\([^,\n]+, ?).+?(?=, \.\.\.\) failed)"
    r"|(\bCommand '\[?'?[^\s']+(?:',)? ).+?(?=\]?' (?:returned|died|timed))"
    r"|((?:^|(?<=\d )|(?<=\) ))\"?(?:Env|Environment|Args|Arguments)(?: = |\": )).+",
    re.ASCII,
)


def abridge_arguments(line: str) -> str:
    """For a line about to be quoted. A submit file's own lines stay: the fault may be in them."""
    if not any(hint in line for hint in _HINTS):
        return line
    return _LISTS.sub(lambda found: f"{found[found.lastindex or 0]}{LEFT_OUT}", line)
