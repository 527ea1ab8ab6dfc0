"""The paste that `ask` and `check` work on: words, files or standard input."""

from __future__ import annotations

import argparse
import gc
import json
import re
import sys
from typing import Any, BinaryIO

from condorbot import Answer, InputError, answer
from condorbot.channels.cli.options import add_knowledge_option, chosen_knowledge
from condorbot.paste import MAX_BYTES, decode


def add_paste_arguments(parser: argparse.ArgumentParser) -> None:
    # A question such as -1073741502? is words. argparse has no public way to say so.
    parser._negative_number_matcher = re.compile(r"-\d")
    parser.add_argument("words", nargs="*", metavar="WORDS", help="a question or a short paste")
    parser.add_argument(
        "-f",
        "--file",
        action="append",
        default=[],
        help="a file to read, or - for standard input; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_knowledge_option(parser)
    parser.epilog = "With neither words nor files, standard input is read."


def answer_paste(args: argparse.Namespace) -> Answer:
    """The words go last, so that line numbers are those of the first file."""
    texts = [_read(name) for name in args.file or ([] if args.words else ["-"])]
    texts += [" ".join(args.words)] if args.words else []
    # The process ends with this answer, so collecting garbage would only cost time.
    gc.disable()
    result = answer("\n\n\n".join(texts), chosen_knowledge(args))
    gc.freeze()
    gc.enable()
    return result


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def _read(name: str) -> str:
    if name == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise InputError(
                "nothing to read: give a question, --file FILE, or a paste on standard input"
            )
        return _decoded(sys.stdin.buffer)
    try:
        with open(name, "rb") as file:
            return _decoded(file)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def _decoded(stream: BinaryIO) -> str:
    return decode(stream.read(MAX_BYTES + 1))
