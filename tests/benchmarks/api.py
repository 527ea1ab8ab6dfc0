"""How fast `condorbot web` answers, over HTTP on loopback. The aim is 100 usual pastes a second."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice
from statistics import mean, quantiles
from urllib.parse import urlsplit

import psutil

from condorbot.paste import MAX_BYTES
from tests.cases import all_cases
from tests.web.serving import serving

REQUESTS = 1000
MEGABYTE = 1024 * 1024


def post_all(url, path, pastes):
    """The seconds that each paste took, over one kept connection."""
    seconds = []
    with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
        for paste in pastes:
            started = time.perf_counter()
            connection.request("POST", path, paste, {"Content-Type": "text/plain"})
            response = connection.getresponse()
            body = response.read()
            seconds.append(time.perf_counter() - started)
            assert response.status == 200, json.loads(body)
    return seconds


def throughput(url, path, pastes, clients):
    share = list(islice(cycle(pastes), REQUESTS // clients))
    started = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        runs = pool.map(lambda _: post_all(url, path, share), range(clients))
        seconds = [each for run in runs for each in run]
    rate = len(seconds) / (time.perf_counter() - started)
    cuts = quantiles(seconds, n=100)
    print(
        f"{path}, {clients} at once: {rate:.0f} pastes a second, "
        f"median {cuts[49] * 1000:.1f} ms, 99th percentile {cuts[98] * 1000:.1f} ms"
    )


def main():
    pastes = [case.read_bytes() for case in all_cases()]
    logs = [paste for paste in pastes if paste.count(b"\n") >= 5]
    print(f"{len(logs)} cases of five lines or more, {mean(map(len, logs)):.0f} bytes on average")
    started = time.perf_counter()
    with serving() as desk:
        print(f"ready in {time.perf_counter() - started:.2f} s")
        for path, clients in (("/api/answer", 1), ("/api/answer", 8), ("/answer", 1)):
            throughput(desk.url, path, logs, clients)
        block = b"\n".join(logs).decode(errors="replace").encode("ascii", "ignore")
        for size in (MEGABYTE, MAX_BYTES):
            large = (block * (size // len(block) + 1))[:size]
            for path in ("/api/answer", "/answer"):
                (seconds,) = post_all(desk.url, path, [large])
                print(f"{path}, one paste of {size // MEGABYTE} MB: {seconds:.2f} s")
        print(f"memory afterwards: {psutil.Process(desk.pid).memory_info().rss // MEGABYTE} MB")


if __name__ == "__main__":
    main()
