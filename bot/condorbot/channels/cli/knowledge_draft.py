"""`condorbot knowledge draft`"""

from __future__ import annotations

import argparse
import re
import sys
from dataclasses import replace
from pathlib import Path

from condorbot.catalog import Catalog
from condorbot.catalog.entries import CATEGORIES
from condorbot.channels.cli.options import add_knowledge_options
from condorbot.channels.cli.reading import add_input_arguments, answer_paste
from condorbot.channels.cli.telling import chosen_consultant
from condorbot.errors import CondorbotError
from condorbot.model import Answer, Finding, Step

MOST_LINES_TRIED = 4


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument(
        "--answer",
        metavar="TEXT",
        help="the right answer, with the verdict as its first sentence (default: ask the model)",
    )
    parser.add_argument(
        "--category",
        choices=CATEGORIES,
        metavar="NAME",
        help="the kind of cause, such as job-policy; lookup makes a guide for a question in words",
    )
    parser.add_argument("--line", type=int, metavar="N", help="the line that shows the cause")
    parser.add_argument(
        "--run", action="append", default=[], dest="commands", metavar="COMMAND", help="what to run"
    )
    parser.add_argument(
        "--link", action="append", default=[], metavar="URL", help="a page about it"
    )
    parser.add_argument("--id", default="", help="the entry's permanent id")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="a new file to write")
    add_knowledge_options(parser)
    parser.set_defaults(action=_draft, no_model=False)


def _draft(args: argparse.Namespace) -> int:
    from condorbot.drafting import drafted_entry

    ours, catalog = answer_paste(args)
    right = _from_staff(args, ours) if args.answer else _from_model(args, ours, catalog)
    right = replace(
        right,
        cause=args.id,
        category=args.category or right.category,
        steps=(*right.steps, *(Step("Run:", command) for command in args.commands)),
        links=(*args.link, *right.links),
    )
    proving = () if right.category == "lookup" else right.evidence
    lines = [args.line] if args.line else [row.line for row in proving[:MOST_LINES_TRIED]]
    if not lines and right.category != "lookup" and "\n" not in ours.masked.strip():
        lines = [1]
    text = drafted_entry(ours, right, lines, catalog)
    if args.output:
        _write_new(args.output, text)
    else:
        print(text, end="")
    return 0


def _from_staff(args: argparse.Namespace, ours: Answer) -> Finding:
    if not args.category or not args.answer.strip():
        raise CondorbotError("--answer needs some words, and a --category such as job-policy")
    verdict, *rest = re.split(r"(?<=[.?!])\s+", " ".join(args.answer.split()), maxsplit=1)
    evidence = ours.findings[0].evidence if ours.findings else ()
    return Finding("", args.category, "likely", verdict, tuple(rest), evidence)


def _from_model(args: argparse.Namespace, ours: Answer, catalog: Catalog) -> Finding:
    if ours.findings and ours.findings[0].confident:
        raise CondorbotError(
            f"`{ours.findings[0].cause}` already answers this; to correct it, give --answer"
        )
    if not (consultant := chosen_consultant(args)):
        raise CondorbotError("give the right answer with --answer, since no language model is set")
    opinion = consultant.opinion_on(ours, catalog)
    if not opinion.finding or opinion.finding.category == "undetermined":
        reason = opinion.problem or "the model could not tell"
        raise CondorbotError(f"{reason}: give the right answer with --answer")
    return opinion.finding


def _write_new(path: Path, text: str) -> None:
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise CondorbotError(f"cannot write {path}: {error.strerror}") from None
    print(f"Wrote {path}. Its example works; review its pattern and wording.", file=sys.stderr)
