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
    r"(?! (?:no|nothing|to (?:a|the) ))(?!.*[?])"
)
_SAYS_IT_WAS_THEIRS = regex(
    rf"(?i)\b(?:that|this|above)(?:'s| is| was| comes?) (?:from|what|the (?:last|end|tail|output))"
    rf".{{0,40}}(?:{_PROGRAM_OF_THEIRS}|\.err\b|stderr|error file)"
    rf"|(?:{_PROGRAM_OF_THEIRS}|\bthe job\b)[^.?!]{{0,40}}"
    r"\b(?:exit(?:s|ed)?|return(?:s|ed| value))(?: with| code| status)* [1-9]"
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


def says_output_is_a_jobs(text: str) -> bool:
    """Whether words above or below some output tell of a job that printed it, or that failed."""
    return bool(_SAYS_IT_WAS_THEIRS.search(text[:LONGEST_INTRODUCTION]))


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
