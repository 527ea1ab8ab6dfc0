"""How often a screenshot gets the answer that its text gets. The aim is nine in ten."""

import argparse
import time
from collections import Counter
from itertools import cycle, product

import condorbot
from condorbot.channels.unpacking import unpacker
from condorbot.paste import decode
from tests.attachments.packing import THEMES, terminal
from tests.sample import shuffled_cases

MOST_LINES = 50
MOST_CHARACTERS = 4_000


def screens():
    """The cases that fit on one screen and get a confident answer from their text."""
    for path in shuffled_cases():
        text = decode(path.read_bytes())
        if 2 <= text.count("\n") <= MOST_LINES and len(text) <= MOST_CHARACTERS:
            findings = condorbot.answer(text).findings
            if findings and findings[0].confident:
                yield path.stem, text, findings[0]


def outcome(picture, expected):
    sent = unpacker(condorbot.load_knowledge())
    sent.add_file("screenshot", picture)
    findings = condorbot.answer(sent.parts).findings if sent.parts else ()
    if not (findings and findings[0].confident):
        return "no confident answer"
    if findings[0].cause != expected.cause:
        return "another cause"
    return "same cause" if findings[0].jobs == expected.jobs else "same cause, job id misread"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=100)
    parser.add_argument("--skip", type=int, default=0)
    args = parser.parse_args()
    chosen = list(screens())[args.skip : args.skip + args.cases]
    counts, seconds = Counter(), []
    for (name, text, expected), form in zip(chosen, cycle(product(THEMES, ("PNG", "JPEG")))):
        picture, started = terminal(text, *form), time.perf_counter()
        result = outcome(picture, expected)
        seconds.append(time.perf_counter() - started)
        counts[result] += 1
        if result != "same cause":
            print(f"{name} ({' '.join(form)}): {result}")
    for result, count in counts.most_common():
        print(f"{count:4} of {len(chosen)}: {result}")
    print(f"{sum(seconds) / len(seconds):.1f} s a picture, {max(seconds):.1f} s at most")


if __name__ == "__main__":
    main()
