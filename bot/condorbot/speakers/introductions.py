"""Whose output a file's name, a command, a path or a sentence points to."""

from __future__ import annotations

import re

from condorbot.readers.daemon_log import daemon_of_log, log_of_daemon, named_log
from condorbot.regex import regex
from condorbot.speakers.names import DAEMON, JOB, SCRIPT, is_tool

LONGEST_INTRODUCTION = 600
_JOBS_FILE = regex(
    r"(?i)[\w)]\.(?:std)?(?:err|out|error|output)\b(?!\.?[(a-z])|_condor_std"
    r"|\b(?:std)?(?:err|out)\.\d| \.(?:err|out)\b"
    r"|\b(?:error|output|err|out|stderr|stdout) files?\b"
    r"|\b(?:job'?s?|its|my|program's|script's) (?:own )?(?:std|standard )?(?:err|out)"
    r"|\boutput (?:of|from) (?:my|our) (?:own )?(?:job|program|code|application)\b"
    r"|\bjobs?\b.{0,60}\b(?:stderr|stdout|standard error)\b"
)
_PROGRAM_OF_THEIRS = (
    r"\b(?:(?:my|our) (?:\S+ ){0,2}?(?:jobs?|program|code|simulation|analysis|app|application|model"
    r"|binary|executable|solver|pipeline|script(?=.*\b(?:job|exit|return)))|job \d[\d.]*)\b"
)
_PROGRAM_PRINTS = regex(
    rf"(?i){_PROGRAM_OF_THEIRS}[^.?!:]{{0,60}}\b(?:prints?|printed|writes|outputs|stdout|stderr)\b"
    r"(?! (?:no|nothing|to (?:a|the) ))(?!.*[?{\"])"
)
_FAILED_WITH_A_CODE = regex(
    rf"(?i)(?:{_PROGRAM_OF_THEIRS}|\bjobs?\b)[^.?!]{{0,40}}"
    r"\b(?:exit(?:s|ed)?|return(?:s|ed| value))(?: with| code| status)* [1-9]"
)
# Hints at a job's output: a stream, a place, or a program and, below, something that it did.
_STREAM = regex(
    r"(?i)\b(?:std(?:err|out)|standard (?:err|out)|error (?:output|file))|\.err\b|^(?:err|output):"
)
_PLACE = regex(
    r"(?i)\b(?:(?:as|in) (?:a|the|my) job\b|(?:on|from) the (?:worker|execut|compute)|remote side"
    r"|on the (?:\w+ )?nodes)"
)
_PROGRAM = regex(
    r"(?i)\b(?:jobs?|program|code|script|executable|application|simulation|payload|binary|solver"
    r"|training|analysis|container's|(?:a|the|failed|cluster) run|pipeline|exits with)\b"
)
_EMITS = regex(r"(?i)\b(?:output|from (?:my|our)|print(?:s|ed)?|wr[io]tes?|throws|logs)\b")
_OF_HTCONDOR = regex(
    r"(?i)condor_(?!tail|std)|submi[ts]|\b(?:hold|held|idle|queue|(?:event|user|job) log|dag\w*"
    r"|schedd|startd|starter|shadow|master|collector|negotiator|daemon|hook|plugin|remov\w+"
    r"|query|bindings|ce|refus\w+|match\w*|transfer\w*|rout\w+"
    r"|(?:not|never|n't) (?:start|run)\w*)\b"
)
_RUNS_IN_A_JOB = regex(
    r"(?i)\bjobs? (?:\w+ )?(?:calls?|invokes?|runs? condor_)"
    r"|\b(?:inside|within) (?:my|the|a|each) (?:job\b(?! ?(?:log|ad|event))|container the job)"
)
ERROR_FILE = regex(r"\w\.(?:std)?err\b")
_INTRODUCES = regex(r"(?::|\b(?:says|shows|has|prints|gives|contains|reads))$")
_SAYS_WHENCE = regex(
    r"(?i)(?:this|it|here|below|the following)(?:'s| is) (?:from|the end of|what) "
)
_TOOL_NAMED = regex(r"\bcondor_(?!exec|config\b|std)[a-z_]+\b(?![./])")


def tells_of_a_failed_job(text: str) -> bool:
    return bool(_FAILED_WITH_A_CODE.search(text[:LONGEST_INTRODUCTION]))


def hints_at_a_job(text: str, *, below: bool) -> bool:
    """Whether words above some output, or `below` it, suggest that a job printed it."""
    text = text[-LONGEST_INTRODUCTION:]
    if named_log(text) or _OF_HTCONDOR.search(text):
        return False
    if tells_of_a_failed_job(text):
        return True
    if below:
        named = _PROGRAM.search(text) and _EMITS.search(text)
    else:
        named = _PROGRAM.search(text) or _PLACE.search(text)
    is_open = below or text[-1] not in ".?!"
    return is_open and bool(named or _STREAM.search(text) or _JOBS_FILE.search(text))


def speaker_of_file(text: str) -> str:
    """Who writes the file that a name, a heading or a command names."""
    if log := named_log(text):
        return daemon_of_log(log) or DAEMON
    if ".lib.err" in text or ".lib.out" in text:
        return "dagman"
    return JOB if _JOBS_FILE.search(text) else ""


def speaker_of_program(program: str) -> str:
    program = program.replace("condor_ce_", "condor_")
    if program.startswith("condor_credmon"):
        return SCRIPT
    return daemon_of_log(log_of_daemon(program)) or program * is_tool(program)


def speaker_of_path(path: str) -> str:
    if "/execute/dir_" in path:
        return JOB
    if "/libexec/condor/" in path or "/etc/condor" in path:
        return SCRIPT
    if re.search(r"-packages/(?:htcondor|classad)2?/", path):
        return "bindings"
    program = path.rpartition("/")[2]
    return speaker_of_program(program) if re.search(r"/s?bin/[^./]+$", path) else ""


def introduced_by(sentence: str) -> str:
    """Whose output follows words such as "job.err has:" or "condor_q says"."""
    last = re.split(r"(?<=[.?!]) (?=[A-Z])", sentence[-LONGEST_INTRODUCTION:])[-1]
    # The first line of what a job printed may have been joined to its introduction.
    before, colon, _ = sentence.partition(": ")
    if colon and sentence[-1] not in "?:" and _JOBS_FILE.search(before[-60:]):
        return JOB
    is_open = last[-1] not in ".?!" and not named_log(last)
    prints = is_open and _PROGRAM_PRINTS.search(last) and not _TOOL_NAMED.search(last)
    if prints or (is_open and _RUNS_IN_A_JOB.search(last)):
        return JOB
    if not (_INTRODUCES.search(last) or _SAYS_WHENCE.match(last)):
        brief = last.count(" ") < 8 and last[-1] not in ".?!" and ": " not in last
        return JOB if brief and ERROR_FILE.search(last) else ""
    tools = set(_TOOL_NAMED.findall(last))
    if len(tools) == 1 and not named_log(last):
        return speaker_of_program(tools.pop())
    return "" if tools else speaker_of_file(last)
