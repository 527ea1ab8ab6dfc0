"""A burst of mentions, each delivered twice, with a `kill -9` and a restart in the middle.

The stand-in sends as fast as the bot acknowledges, several deliveries at a time, and like Slack
sends again what was not acknowledged. It takes a while over each call, so that the kill finds
answers half posted, and now and then answers with a 429.
"""

import argparse
import itertools
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import psutil

from condorbot.paste import decode
from tests.cases import all_cases
from tests.slack.bot import Bot, wrapped
from tests.slack.pastes import HELD, SHADOW
from tests.slack.room import Room
from tests.slack.standin import Slack, rate_limited, wait_for

MOST_ACK_MS, MOST_MB = 100, 150
API_SECONDS = 0.03


class PeakMemory:
    def __init__(self, bot):
        self.megabytes = 0
        self._bot, self._done = bot, threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def close(self):
        self._done.set()

    def _watch(self):
        while not self._done.wait(0.02):
            with suppress(psutil.Error):
                used = psutil.Process(self._bot.process.pid).memory_info().rss / 1e6
                self.megabytes = max(self.megabytes, used)


def burst(bot, mentions, senders):
    slack, rooms = bot.slack, [Room(bot) for _ in range(5)]
    texts = itertools.cycle([decode(path.read_bytes()) for path in all_cases()])
    deliveries = []
    for room in itertools.islice(itertools.cycle(rooms), mentions):
        message = room.write(next(texts), mention=True, fenced=True, user=f"U{len(deliveries)}")
        deliveries += map(wrapped, room.events(message))
    slack.latency = API_SECONDS
    for _ in range(mentions // 150):
        slack.trouble("chat.postMessage", *[lambda normal: normal()] * 149, rate_limited(1))
    acks, repeats, alive = [], [], threading.Event()
    alive.set()

    def deliver(payload):
        for retry in itertools.count():
            alive.wait()
            started = time.perf_counter()
            if bot.deliver("events_api", payload, retry):
                acks.append((time.perf_counter() - started) * 1000)
                break
            repeats.append(payload)

    started = time.perf_counter()
    with closing(PeakMemory(bot)) as memory, ThreadPoolExecutor(senders) as pool:
        sending = pool.map(deliver, deliveries)
        wait_for(lambda: len(acks) >= len(deliveries) // 2, 120)
        alive.clear()
        bot.kill()
        ((waiting, in_hand),) = bot.rows("SELECT count(*), total(owner != '') FROM waiting")
        bot.start()
        alive.set()
        list(sending)
        bot.settle(300)
    answers = Counter(reply["thread_ts"] for room in rooms for reply in room.replies())
    cuts = statistics.quantiles(acks, n=100)
    print(
        f"{bot.transport}: {answers.total()} answers to {len(answers)} of {mentions} mentions "
        f"in {time.perf_counter() - started:.1f} s\n"
        f"  at the kill: {waiting} waiting, {in_hand:.0f} in hand, {len(repeats)} unacknowledged\n"
        f"  acknowledgement: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, "
        f"worst {max(acks):.1f} ms\n"
        f"  peak memory: {memory.megabytes:.0f} MB"
    )
    exact = answers.total() == len(answers) == mentions and not slack.faults
    return exact and cuts[98] < MOST_ACK_MS and memory.megabytes < MOST_MB


def one_at_a_time(bot):
    """From the delivery to the posted answer, when Slack itself takes no time."""
    bot.slack.latency = 0
    for name, megabytes, rounds in (
        ("a pasted log", 0, 20),
        ("a 1 MB upload", 1, 3),
        ("a 24 MB upload", 24, 1),
    ):
        log = f"{SHADOW}\n" * (megabytes * 10**6 // len(SHADOW))
        how = {"files": [bot.slack.upload(log)]} if log else {}
        times = []
        with closing(PeakMemory(bot)) as memory:
            for _ in range(rounds):
                room, started = Room(bot, "D"), time.perf_counter()
                room.say(HELD, **how)
                wait_for(lambda room=room: bot.slack.replies(room.id), 300)
                times.append((time.perf_counter() - started) * 1000)
        print(
            f"{name}: answered in {statistics.median(times):.0f} ms; peak memory {memory.megabytes:.0f} MB"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mentions", type=int, default=500)
    parser.add_argument("--senders", type=int, default=8, help="deliveries in flight at once")
    args = parser.parse_args()
    met = []
    for transport in ("http", "socket"):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Slack()) as slack,
            Bot(slack, Path(folder), transport) as bot,
        ):
            met.append(burst(bot, args.mentions, args.senders))
            if transport == "socket":
                one_at_a_time(bot)
    print("The burst's targets are", "met." if all(met) else "NOT met.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
