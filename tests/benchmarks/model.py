"""Score a language model on cases, beside the rules alone: `python -m tests.benchmarks.model [FOLDER...]`.

The model is the one that CONDORBOT_MODEL_URL and CONDORBOT_MODEL, or --settings, name.
"""

import argparse
import hashlib
import sys
import time
from collections import Counter
from pathlib import Path

from condorbot import answer, reply_text
from condorbot.channels.cli.options import add_knowledge_options
from condorbot.channels.model_settings import ModelSettings, chosen_model
from condorbot.channels.settings import chosen_settings
from condorbot.errors import CondorbotError
from condorbot.opinion import consult
from condorbot.opinion.client import Client
from condorbot.opinion.errors import ModelError
from tests.cases import all_cases
from tests.cases.score import faults, is_confidently_wrong, load


def file_name(paste):
    """A case's own name often gives its answer away."""
    return hashlib.sha256(paste.encode()).hexdigest()[:10]


def writing_prompts(folder, name):
    def ask(prompt):
        (folder / "system.txt").write_text(prompt.system, "utf-8")
        (folder / f"{name}.prompt.txt").write_text(prompt.user, "utf-8")
        raise ModelError("only the prompt was wanted")

    return ask


def replaying(folder, name):
    def ask(_prompt):
        try:
            return (folder / f"{name}.reply.json").read_text("utf-8")
        except FileNotFoundError:
            raise ModelError("no reply was recorded") from None

    return ask


def recording(client, folder, name):
    def ask(prompt):
        reply = client(prompt)
        if folder:
            (folder / f"{name}.reply.json").write_text(reply, "utf-8")
        return reply

    return ask


class Tally:
    def __init__(self):
        self.counts, self.statuses, self.checks, self.problems = (Counter() for _ in range(4))

    def add(self, path, paste, label, ours, opinion, verbose):
        before, after = (list(faults(each, label, paste)) for each in (ours, opinion.answer))
        wrong = is_confidently_wrong(opinion.answer, label)
        self.counts += Counter(
            cases=1,
            rules_right=not before,
            rules_wrong=is_confidently_wrong(ours, label),
            both_right=not after,
            both_wrong=wrong,
            gained=bool(before and not after),
            lost=bool(after and not before),
            asked=opinion.asked,
            trimmed=bool(opinion.removed),
        )
        self.statuses[opinion.status] += 1
        self.checks.update({fault.check for fault in opinion.removed})
        self.problems.update(filter(None, [opinion.problem]))
        name = f"{path.parent.name}/{path.stem} ({file_name(paste)}, {opinion.status})"
        if after:
            print(
                f"{'WRONG' if wrong else 'short' if before else 'LOST'} {name}: {'; '.join(after)}"
            )
        if verbose:
            for fault in opinion.removed:
                print(f"  removed from {name}: {fault.check}: {fault.what!r}")
            if after:
                print(f"--- {label.get('truth')}\n--- {reply_text(opinion.answer)}\n")

    def report(self):
        n = self.counts
        print(f"\n{'':16}{'right':>16}{'confidently wrong':>20}")
        for title, key in (("rules alone", "rules"), ("with the model", "both")):
            right = f"{n[f'{key}_right']}/{n['cases']} ({n[f'{key}_right'] / n['cases']:.0%})"
            print(f"{title:16}{right:>16}{n[f'{key}_wrong']:>20}")
        print(f"gained {n['gained']}, lost {n['lost']}; {_listed(self.statuses)}")
        print(
            f"a check removed something in {n['trimmed']} of {n['asked']}: {_listed(self.checks)}"
        )
        for problem, count in self.problems.most_common():
            print(f"failed {count} times: {problem}")


def _listed(counter):
    return ", ".join(f"{name} {count}" for name, count in counter.most_common()) or "none"


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="of cases (default: tests/cases)")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--prompts", type=Path, help="only write system.txt and ID.prompt.txt here")
    mode.add_argument("--replay", type=Path, help="take each reply from ID.reply.json here")
    mode.add_argument("--record", type=Path, help="also save the model's replies here")
    parser.add_argument("-v", action="store_true", help="show each miss, and what was removed")
    add_knowledge_options(parser)
    args = parser.parse_args(argv)
    settings = chosen_settings(args)
    chosen, key = chosen_model(settings) or (ModelSettings(name="recorded"), "")
    if not (chosen.url or args.prompts or args.replay):
        parser.error("name a model, or give --prompts or --replay")
    labels = sorted(label for folder in args.folders for label in folder.rglob("*.yaml"))
    if args.folders and not labels:
        parser.error("there are no cases in those folders")
    if folder := args.prompts or args.record:
        folder.mkdir(parents=True, exist_ok=True)
    client = Client(chosen.url, chosen.name, key, chosen.timeout_seconds, chosen.reply_tokens)
    catalog, tally, start, asked = settings.catalog(), Tally(), time.monotonic(), 0
    for path in [label.with_suffix(".txt") for label in labels] or all_cases():
        paste, label = load(path)
        if args.prompts:
            ask = writing_prompts(args.prompts, file_name(paste))
        elif args.replay:
            ask = replaying(args.replay, file_name(paste))
        else:
            ask = recording(client, args.record, file_name(paste))
        ours = answer(paste, catalog)
        opinion = consult(ours, catalog, ask, chosen.name, chosen.paste_characters)
        asked += opinion.asked
        if not args.prompts:
            tally.add(path, paste, label, ours, opinion, args.v)
    if args.prompts:
        print(f"{asked} prompts are in {args.prompts}. Save each reply as ID.reply.json.")
    else:
        tally.report()
        print(f"{(time.monotonic() - start) / max(asked, 1):.1f} s for each question asked")


if __name__ == "__main__":
    try:
        main()
    except CondorbotError as error:
        sys.exit(str(error))
