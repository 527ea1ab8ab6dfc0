"""`condorbot ask`"""

from __future__ import annotations

import argparse

from condorbot.channels.cli.reading import add_paste_arguments, answer_paste
from condorbot.channels.cli.telling import add_model_option, tell


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_paste_arguments(parser)
    add_model_option(parser)


def run(args: argparse.Namespace) -> int:
    tell(*answer_paste(args), args)
    return 0
