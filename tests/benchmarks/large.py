"""How long small questions take while large ones are read, in Slack and through the API."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from tests.benchmarks.api import MEGABYTE, post_all
from tests.slack.bot import Bot
from tests.slack.pastes import HELD
from tests.slack.room import Room
from tests.slack.standin import Slack, wait_for
from tests.web.serving import serving


def event_log(megabytes):
    count = megabytes * MEGABYTE // len(HELD)
    return "\n".join(HELD.replace("4211", str(100_000 + job)) for job in range(count)).encode()


def asked(room, text, **how):
    """The seconds until the acknowledgement, and until the reply."""
    before, started = len(room.slack.replies(room.id)), time.perf_counter()
    room.say(text, mention=True, **how)
    acknowledged = time.perf_counter() - started
    wait_for(lambda: len(room.slack.replies(room.id)) > before, 300)
    return acknowledged, time.perf_counter() - started


def in_slack():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Slack()) as slack,
        Bot(slack, Path(folder), "http") as bot,
        ThreadPoolExecutor(1) as pool,
    ):
        room, small = Room(bot), []
        large = pool.submit(asked, room, "", files=[slack.upload(event_log(20))])
        while not large.done():
            small.append(asked(Room(bot), "status 115?"))
            time.sleep(0.1)
        acknowledged, answered = map(max, zip(*small, strict=True))
        print(f"Slack, a 20 MB upload: {large.result()[1]:.1f} s")
        print(f"  {len(small)} small questions meanwhile, at worst: ", end="")
        print(f"acknowledged in {acknowledged:.2f} s, answered in {answered:.2f} s")
        for text in ("that did not help", "what is signal 11?", "what about job 100007.0?"):
            print(f"  then {text!r}: {asked(room, text, under=room.replies()[0])[1]:.2f} s")


def through_the_api():
    log = event_log(5)
    with serving() as desk, ThreadPoolExecutor(4) as pool:
        large = [pool.submit(post_all, desk.url, "/api/answer", [log]) for _ in range(4)]
        small = []
        while not all(each.done() for each in large):
            small += post_all(desk.url, "/api/answer", [b"status 115?"])
            time.sleep(0.1)
        print(f"API, four requests of 5 MB: {max(each.result()[0] for each in large):.1f} s")
        print(f"  {len(small)} small requests meanwhile, at worst: {max(small):.2f} s")


if __name__ == "__main__":
    in_slack()
    through_the_api()
