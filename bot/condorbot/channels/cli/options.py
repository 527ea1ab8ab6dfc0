"""Options that several subcommands share."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from condorbot.catalog import Catalog, load_knowledge


def add_knowledge_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--knowledge",
        type=Path,
        metavar="FOLDER",
        default=os.environ.get("CONDORBOT_KNOWLEDGE") or None,
        help="your site's own messages, causes and advice (default: $CONDORBOT_KNOWLEDGE)",
    )


def chosen_knowledge(args: argparse.Namespace) -> Catalog:
    return load_knowledge(args.knowledge)


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
