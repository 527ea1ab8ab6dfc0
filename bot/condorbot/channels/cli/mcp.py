"""`condorbot mcp`"""

from __future__ import annotations

import argparse

from condorbot.channels.cli.options import add_knowledge_options, chosen_knowledge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_knowledge_options(parser)
    parser.epilog = "Your assistant starts this itself. It reads with your own rights."


def run(args: argparse.Namespace) -> int:
    from condorbot.channels.mcp.server import server_for

    server_for(chosen_knowledge(args)).run("stdio")
    return 0
