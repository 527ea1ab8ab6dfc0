"""`condorbot slack`: run the Slack app."""

from __future__ import annotations

import argparse

from condorbot.channels.cli.options import add_knowledge_options
from condorbot.channels.settings import chosen_settings
from condorbot.errors import CondorbotError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Needs SLACK_BOT_TOKEN, and SLACK_APP_TOKEN for Socket Mode or SLACK_SIGNING_SECRET for "
        "--port. SLACK_API_URL sets another API address, and CONDORBOT_STATE another state file."
    )
    parser.add_argument(
        "--port",
        type=int,
        metavar="N",
        help="serve /slack/events and /healthz over HTTP, instead of using Socket Mode",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address that --port is on (default: %(default)s)"
    )
    add_knowledge_options(parser)


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 0 <= args.port <= 65_535:
        raise CondorbotError("--port takes a number from 0 to 65535.")
    # Bolt is slow to import, and --help does not need it.
    from condorbot.channels.slack.service import serve

    serve(chosen_settings(args), args.host, args.port)
    return 0
