"""Logs that the Slack tests paste, and what the command line says about them."""

import condorbot
from condorbot.replies.outline import outline
from tests.slack.rules import shown

HELD = """\
000 (4211.000.000) 2026-03-02 09:14:07 Job submitted from host: <192.0.2.10:9618?addrs=192.0.2.10-9618&alias=ap1.example.edu&noUDP&sock=schedd_1_a2b3>
...
012 (4211.000.000) 2026-03-02 09:15:30 Job was held.
\tError from slot1_1@e1.example.edu: Job has gone over cgroup memory limit of 2048 megabytes. Last measured usage: 2047 megabytes.  Consider resubmitting with a higher request_memory.
\tCode 34 Subcode 102
..."""
SCHEDD = "03/02/26 19:44:03 (pid:1201) Shadow pid 2185496 for job 698148.0 exited with status 102"
SHADOW = """\
03/02/26 19:43:34 (698148.0) (2185496): Requesting graceful removal of job.
03/02/26 19:44:03 (698148.0) (2185496): **** condor_shadow (condor_SHADOW) pid 2185496 EXITING WITH STATUS 102"""
STARTER = """\
03/02/26 19:40:11 (pid:32720) Starting a VANILLA universe job with ID: 698148.0
03/02/26 19:44:03 (pid:32720) Process exited, pid=32727, signal=9"""
PASSWORD = "hunter2Zq9x"
WITH_SECRET = f'{HELD}\nEnvironment = "DB_PASSWORD={PASSWORD}"'


def verdict(*texts):
    return outline(condorbot.answer("\n\n".join(texts))).verdict


def answers(reply, *texts):
    return shown(reply).startswith(verdict(*texts))


def uses_both(reply):
    """Whether the evidence has a line of SHADOW and a line of STARTER."""
    return "Requesting graceful removal" in shown(reply) and "pid=32727" in shown(reply)
