"""The paste that `ask` and `check` work on: words, files or standard input."""

from __future__ import annotations

import argparse
import gc
import json
import re
import sys
from contextlib import nullcontext
from typing import Any

from condorbot import Answer, Catalog, InputError, answer
from condorbot.channels.cli.options import add_knowledge_option, chosen_knowledge
from condorbot.channels.unpacking import parts_or_refusal, unpacker
from condorbot.paste import MAX_BYTES, decode
from condorbot.paste.decoding import TOO_LARGE
from condorbot.paste.formats import format_of
from condorbot.paste.parts import Part


def add_paste_arguments(parser: argparse.ArgumentParser) -> None:
    # A question such as -1073741502? is words. argparse has no public way to say so.
    parser._negative_number_matcher = re.compile(r"-\d")
    parser.add_argument("words", nargs="*", metavar="WORDS", help="a question or a short paste")
    parser.add_argument(
        "-f",
        "--file",
        action="append",
        default=[],
        help="a log, archive, mail, PDF or picture, or - for standard input; may be repeated",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_knowledge_option(parser)
    parser.epilog = "With neither words nor files, standard input is read."


def answer_paste(args: argparse.Namespace) -> Answer:
    """The words go last, so that line numbers are those of the first file."""
    knowledge = chosen_knowledge(args)
    words = " ".join(args.words)
    parts = _parts(args.file or ["-"], words, knowledge) if args.file or not words else words
    # The process ends with this answer, so collecting garbage would only cost time.
    gc.disable()
    result = answer(parts, knowledge)
    gc.freeze()
    gc.enable()
    return result


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2))


def _parts(names: list[str], words: str, knowledge: Catalog) -> list[Part]:
    sent = unpacker(knowledge)
    for name in names:
        data = _read(name)
        if name == "-" and format_of(name, data) == "text":
            sent.add_text(decode(data))
        else:
            sent.add_file("standard input" if name == "-" else name, data)
    sent.add_text(words)
    parts = parts_or_refusal(sent)
    for each in sent.unread:
        print(f"condorbot: {each.sentence}", file=sys.stderr)
    return parts


def _read(name: str) -> bytes:
    if name == "-" and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError(
            "nothing to read: give a question, --file FILE, or a paste on standard input"
        )
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
    if len(data) > MAX_BYTES:
        raise InputError(TOO_LARGE if name == "-" else f"{name}: {TOO_LARGE}")
    return data
