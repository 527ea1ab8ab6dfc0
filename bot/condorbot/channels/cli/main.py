"""Find the subcommand and run it. Only that one is imported, to keep start-up short.

A subcommand's module has `add_arguments(parser)` and `run(args)`, which returns the exit status.
"""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from condorbot.errors import CondorbotError

COMMANDS = {
    "ask": "answer a question or a pasted log",
    "check": "say what an excerpt holds and what makes it misleading",
    "job": "gather a job's evidence on the access point, and answer",
    "scan": "say what is going wrong in whole logs",
    "knowledge": "list, show or validate what the bot knows",
    "slack": "run the Slack app",
    "web": "serve the web desk and its API",
    "draft": "write a reply to a mail, or to each one in an mbox",
    "mail": "watch an IMAP mailbox and leave drafts",
    "rt": "watch Request Tracker queues and leave private comments",
    "stats": "show what was asked, the feedback, and what went unanswered",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A paste may hold characters that the terminal's encoding lacks.
            stream.reconfigure(errors="backslashreplace")
    args = _parser(words[0] if words else "").parse_args(words)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except CondorbotError as error:
        print(f"condorbot: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as with `| head`; keep Python's flush at exit from failing too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"condorbot {version('condorbot')}")
        parser.exit()


def _parser(chosen: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="condorbot",
        description="Reads HTCondor logs and says what happened, which lines prove it and what to "
        "run next.",
        epilog="Try: condorbot ask 'status 115?'",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, purpose in COMMANDS.items():
        command = commands.add_parser(
            name, help=purpose, description=f"{purpose[0].upper()}{purpose[1:]}."
        )
        if name == chosen:
            module = import_module(f"condorbot.channels.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
