"""`condorbot ask`"""

from __future__ import annotations

import argparse

from condorbot import answer_data, reply_text
from condorbot.channels.cli.options import wants_colour
from condorbot.channels.cli.reading import add_paste_arguments, answer_paste, print_json

add_arguments = add_paste_arguments


def run(args: argparse.Namespace) -> int:
    answer = answer_paste(args)
    if args.json:
        print_json(answer_data(answer))
    else:
        print(reply_text(answer, colour=wants_colour()))
    return 0
