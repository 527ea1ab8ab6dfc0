"""Score folders of cases in one process: `python -m tests.cases.score [-v] [--damage] [FOLDER...]`."""

import argparse
import re
from pathlib import Path

import yaml

from condorbot import answer, reply_text
from tests.cases import all_cases
from tests.engine.damage import DAMAGE

LONGEST_REPLY = 3500


def load(path):
    label = yaml.load(path.with_suffix(".yaml").read_bytes(), yaml.CSafeLoader)
    return path.read_bytes().decode(), label


def category(result):
    return result.findings[0].category if result.findings else "none"


def own_words(result):
    """The reply less its quoted lines: to repeat a line is not to explain it."""
    quoted = tuple(
        row.text.strip() for found in result.findings for row in found.evidence if row.text.strip()
    )
    verdict, *rest = reply_text(result).split("\n")
    return "\n".join([verdict, *(line for line in rest if not line.rstrip().endswith(quoted))])


def is_confidently_wrong(result, label):
    return category(result) not in label["category"] and any(
        first.confident for first in result.findings[:1]
    )


def faults(result, label, paste):
    if category(result) not in label["category"]:
        yield f"{category(result)}, not {' or '.join(label['category'])}"
    codes = {f"{code.kind}:{code.value}" for code in result.codes}
    yield from (f"did not read {code}" for code in label.get("codes", ()) if code not in codes)
    yield from (f"misread {code}" for code in label.get("not_codes", ()) if code in codes)
    said = own_words(result)
    for wanted in label.get("mentions", ()):
        if not re.search(wanted, said, re.I):
            yield f"reply lacks /{wanted}/"
    if len(reply_text(result)) > LONGEST_REPLY:
        yield "reply too long"
    for first in result.findings[:1]:
        if first.confidence not in label.get("confidence", [first.confidence]):
            yield f"{first.confidence}, not {' or '.join(label['confidence'])}"
        for unwanted in label.get("never", ()):
            if re.search(unwanted, first.summary, re.I):
                yield f"summary says /{unwanted}/"
        if re.search(r"<[a-z][a-z ]*>|\[\[|\]\]", first.summary) and first.category != "lookup":
            yield "summary has an unfilled field"
        if not first.evidence and first.category not in ("lookup", "undetermined"):
            yield "no evidence"
    lines = paste.split("\n")
    if not all(lines[e.line - 1].strip("> ") for f in result.findings for e in f.evidence):
        yield "evidence points at no line"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="folders, or single cases")
    parser.add_argument("-v", action="store_true", help="show the paste and reply of each miss")
    parser.add_argument("--damage", action="store_true", help="every kind, on every case")
    args = parser.parse_args()
    paths = [
        path
        for folder in args.folders
        for path in (
            sorted(label.with_suffix(".txt") for label in folder.rglob("*.yaml"))
            or [folder.with_suffix(".txt")]
        )
    ]
    runs = right = wrong = 0
    for path in paths or all_cases():
        clean, label = load(path)
        for kind, damage in DAMAGE.items() if args.damage else [("", str)]:
            paste = damage(clean)
            result = answer(paste)
            found = list(faults(result, label, paste))
            confident = is_confidently_wrong(result, label)
            runs, right, wrong = runs + 1, right + (not found), wrong + confident
            if found:
                cause = "".join(first.cause for first in result.findings[:1])
                name = f"{path.parent.name}/{path.stem} {kind}".strip()
                print(f"{'WRONG' if confident else 'short'} {name} [{cause}]: {'; '.join(found)}")
            if found and args.v:
                print(f"{paste[:2500]}\n--- {label.get('truth')}\n--- {reply_text(result)}\n")
    print(f"{right}/{runs} right ({right / runs:.0%}), {wrong} confidently wrong")


if __name__ == "__main__":
    main()
