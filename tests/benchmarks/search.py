"""How fast a question in words is answered, and a site of 2,000 pages indexed."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from condorbot import answer, load_knowledge, reply_text
from tests.benchmarks.processes import CONDORBOT, compile_package, seconds

WORDS = Path(__file__).parents[1] / "cases" / "words"
QUESTION = "can I see my output while it runs?"
PAGES, SECTIONS = 2000, 4


def warm(name, catalog):
    questions = [path.read_text("utf-8") for path in sorted(WORDS.glob("*.txt"))]
    times = []
    for question in questions * 2:
        start = time.process_time()
        reply_text(answer(question, catalog))
        times.append((time.process_time() - start) * 1000)
    times = sorted(times[len(questions) :])
    median, high = statistics.median(times), times[len(times) * 95 // 100]
    print(f"warm, {name}: median {median:.1f} ms, 95th percentile {high:.1f} ms of CPU")


def cold(name, *arguments):
    times = [seconds([CONDORBOT, "ask", *arguments]) for _ in range(7)]
    print(f"cold, {name}: {statistics.median(times) * 1000:.0f} ms")


def write_site(folder):
    """Pages of about 2 KB, made of the causes' wording."""
    chance = random.Random(1)
    causes = [cause for cause in load_knowledge().causes.values() if cause.explanation]
    for number in range(PAGES):
        sections = (
            f"## {first.id.replace('-', ' ')}\n\n{first.summary} {first.explanation[0]}\n\n"
            f"{second.explanation[0]}\n\n```\n{first.steps and first.steps[0].command}\n```\n"
            for first, second in (chance.sample(causes, 2) for _ in range(SECTIONS))
        )
        (folder / f"page-{number}.md").write_text("\n".join([f"# Page {number}\n", *sections]))
    return sum(path.stat().st_size for path in folder.iterdir())


def main():
    compile_package()
    warm("no site", load_knowledge())
    cold("a number", "status 115?")
    cold("words", QUESTION)
    with tempfile.TemporaryDirectory() as folder:
        size = write_site(Path(folder))
        before = os.times()
        took = seconds([CONDORBOT, "ask", "--knowledge", folder, QUESTION])
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        print(f"indexing {PAGES} pages, {size / 2**20:.1f} MB: {took:.1f} s, {cpu:.1f} s of CPU")
        cold("words, with those pages", "--knowledge", folder, QUESTION)
        warm("with those pages", load_knowledge(folder))


if __name__ == "__main__":
    main()
