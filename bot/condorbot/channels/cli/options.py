"""Options that several subcommands share."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

from condorbot.catalog import Catalog, load_knowledge


def add_knowledge_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--settings",
        type=Path,
        metavar="FILE",
        default=os.environ.get("CONDORBOT_SETTINGS") or None,
        help="the settings file, in TOML (default: $CONDORBOT_SETTINGS)",
    )
    parser.add_argument(
        "--knowledge",
        type=Path,
        metavar="FOLDER",
        default=os.environ.get("CONDORBOT_KNOWLEDGE") or None,
        help="your site's own messages, causes and advice (default: $CONDORBOT_KNOWLEDGE)",
    )


def chosen_knowledge(args: argparse.Namespace) -> Catalog:
    if args.settings is None:
        return load_knowledge(args.knowledge)
    from condorbot.channels.settings import chosen_settings  # most starts have no file to read

    return chosen_settings(args).catalog()


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
