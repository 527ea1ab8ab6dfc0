"""How long `condorbot draft` takes for an mbox of 1,000 questions, and for single mails."""

import gzip
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice, product
from pathlib import Path

import condorbot
from condorbot import paste
from tests.cases import all_cases
from tests.mail.mails import REMOVED, as_html, attached, flowed, mail, mbox, quote

QUESTIONS = 1000
FORMS = [
    mail,
    lambda text: mail(flowed(text, 72), params={"format": "flowed"}),
    lambda text: mail(as_html(text), subtype="html"),
    lambda text: attached(gzip.compress(text.encode()), "job.log.gz"),
    lambda text: mail(
        f"My condor job still fails.\n-- \nAlice\n\n{quote(text)}", Subject="Re: Help"
    ),
]


def seconds_to_draft(*arguments):
    start = time.perf_counter()
    command = [sys.executable, "-m", "condorbot", "draft", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main():
    texts = [paste.decode(case.read_bytes()) for case in all_cases()]
    questions = [text for text in texts if condorbot.answer(text).findings]
    pairs = islice(cycle(product(questions, FORMS)), QUESTIONS)
    with tempfile.TemporaryDirectory() as name:
        box, single, drafts = Path(name, "all.mbox"), Path(name, "one.eml"), Path(name, "drafts")
        box.write_bytes(mbox(form(text) for text, form in pairs))
        seconds = seconds_to_draft(box, "--output", drafts)
        print(
            f"mbox of {QUESTIONS} questions ({box.stat().st_size / 1e6:.1f} MB, from {len(questions)} cases "
            f"in {len(FORMS)} forms): {len(list(drafts.iterdir()))} drafts in {seconds:.1f} s (target: 20 s)"
        )
        single.write_bytes(mail(REMOVED))
        print(
            f"one usual mail, median of 5: {statistics.median(seconds_to_draft(single) for _ in range(5)):.2f} s"
        )
        single.write_bytes(attached(gzip.compress(REMOVED.encode() * (5_000_000 // len(REMOVED)))))
        print(f"one mail with a gzipped log of 5 MB: {seconds_to_draft(single):.1f} s")


if __name__ == "__main__":
    main()
