"""`condorbot job`"""

from __future__ import annotations

import argparse
import getpass
import re

from condorbot import answer
from condorbot.channels.cli.options import add_knowledge_options, chosen_knowledge
from condorbot.channels.cli.telling import add_model_option, tell
from condorbot.channels.pool.gathering import gather, gather_queue

DEFAULT_TIMEOUT, LONGEST_TIMEOUT = 30, 3600
# As condor_submit, condor_q and the event log spell it: `12.`, `12.0`, `(012.000.000)`.
_ID = re.compile(r"\(?([0-9]{1,10})(?:\.([0-9]{1,10})(?:\.0+)?)?\)?\.?")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "id",
        nargs="?",
        type=job_or_cluster,
        metavar="ID",
        help="a job (1234.0), a cluster (1234) or a DAG's job; without one, all your own jobs",
    )
    which.add_argument("--user", type=_user, metavar="NAME", help="all the jobs of that user")
    which.add_argument("--all", action="store_true", help="everybody's jobs")
    form = parser.add_mutually_exclusive_group()
    form.add_argument(
        "--paste",
        action="store_true",
        help="print the evidence, less its secrets, to send to a helpdesk",
    )
    form.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument(
        "--timeout",
        type=_seconds,
        default=DEFAULT_TIMEOUT,
        metavar="SECONDS",
        help="how long to wait for each command or file (default: %(default)s)",
    )
    add_knowledge_options(parser)
    add_model_option(parser)
    parser.epilog = "It reads with your own rights, and changes nothing."


def run(args: argparse.Namespace) -> int:
    if args.id:
        gathered = gather(args.id, args.timeout)
    else:
        gathered = gather_queue("" if args.all else args.user or getpass.getuser(), args.timeout)
    if args.paste:
        print(gathered.paste)
        return 0
    knowledge = chosen_knowledge(args)
    tell(answer(gathered.parts, knowledge), knowledge, args, whole=True, gathering=gathered.notes)
    if gathered.notes and not args.json:
        print("", *gathered.notes, sep="\n")
    return 0


def job_or_cluster(text: str) -> str:
    found = _ID.fullmatch(text.strip())
    # The tools would take a number that overflows for another job's.
    if not found or not int(found[1]) or any(int(part) >= 2**31 for part in found.groups("0")):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a job such as 1234.0 or a cluster such as 1234"
        )
    return ".".join(str(int(part)) for part in found.groups() if part)


def _user(text: str) -> str:
    """It goes into a ClassAd expression."""
    if not re.fullmatch(r"\w[\w.$-]*(?:@[\w.-]+)?", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a user's name")
    return text.partition("@")[0]


def _seconds(text: str) -> float:
    if not re.fullmatch(r"[0-9]*\.?[0-9]+", text) or not 0 < float(text) <= LONGEST_TIMEOUT:
        raise argparse.ArgumentTypeError(f"give more than 0 and at most {LONGEST_TIMEOUT} seconds")
    return float(text)
