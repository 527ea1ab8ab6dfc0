"""The threads that work through the backlog."""

from __future__ import annotations

import threading
import time

from condorbot.channels.slack.api import POST_MESSAGE, Api, LaterError, RefusedError
from condorbot.channels.slack.backlog import LEASE_SECONDS, Backlog, Job, Outcome
from condorbot.channels.slack.log import described, log, warn_rarely
from condorbot.channels.slack.responder import Responder
from condorbot.channels.state import DAY, StateError

WORKERS = 4
IDLE_SECONDS = 0.25
LONGEST_WAIT_SECONDS = 60
GIVE_UP_SECONDS = DAY
PRUNE_SECONDS = 3_600
DRAIN_SECONDS = 10
LAST_JOB_SECONDS = 15


class Workers:
    def __init__(self, backlog: Backlog, responder: Responder, api: Api) -> None:
        self._backlog, self._responder, self._api = backlog, responder, api
        self._stopping, self._stopped = threading.Event(), threading.Event()
        self._threads = [threading.Thread(target=self._work, daemon=True) for _ in range(WORKERS)]
        self._keeper = threading.Thread(target=self._keep_house, daemon=True)
        self._state_works = True

    @property
    def healthy(self) -> bool:
        return self._state_works and all(each.is_alive() for each in (*self._threads, self._keeper))

    def start(self) -> None:
        for thread in (*self._threads, self._keeper):
            thread.start()

    def finish(self) -> None:
        """Answer what can be answered soon. The rest stays in the file for the next start."""
        deadline = time.time() + DRAIN_SECONDS
        while time.time() < deadline and self._backlog.waiting(due_by=deadline):
            time.sleep(0.05)
        self._stopping.set()
        self._backlog.arrivals.release(WORKERS)
        deadline = time.time() + LAST_JOB_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.time()))
        self._stopped.set()
        self._keeper.join()

    def _work(self) -> None:
        while not self._stopping.is_set():
            try:
                job = self._backlog.take(only_private=bool(self._api.pause_left(POST_MESSAGE)))
                if job:
                    try:
                        self._do(job)
                    finally:
                        self._backlog.let_go(job)
                    continue
            except Exception as error:
                warn_rarely(f"a question has to wait: {described(error)}")
            self._backlog.arrivals.acquire(timeout=IDLE_SECONDS)

    def _do(self, job: Job) -> None:
        question = job.question
        try:
            outcome = self._responder.respond(job)
        except (LaterError, RefusedError) as error:
            age = time.time() - question.accepted
            if age < GIVE_UP_SECONDS:
                warn_rarely(f"{error}; questions will wait")
                later = error if isinstance(error, LaterError) else LaterError("")
                seconds = later.seconds or min(max(age / 2, 1), LONGEST_WAIT_SECONDS)
                self._backlog.postpone(job, seconds, maybe_sent=job.maybe_sent or later.unsure)
                return
            log.error("%s: given up after a day: %s", question.key, error)
            outcome = Outcome("failed", reply=job.reply, link=self._responder.link(question))
        self._backlog.finish(job, outcome)
        if outcome.status == "done":
            findings = outcome.answer.findings if outcome.answer else ()
            log.info("%s: %s", question.key, findings[0].cause if findings else "nothing found")

    def _keep_house(self) -> None:
        next_pruning = 0.0
        while True:
            try:
                if time.monotonic() >= next_pruning:
                    self._backlog.state.prune()
                    next_pruning = time.monotonic() + PRUNE_SECONDS
                self._backlog.maintain()
                self._state_works = True
            except StateError as error:
                self._state_works = False
                warn_rarely(str(error))
            if self._stopped.wait(LEASE_SECONDS / 4):
                return
