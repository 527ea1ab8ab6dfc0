"""The threads that work through the backlog."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from condorbot.channels.slack.api import POST_MESSAGE, Api, LaterError, RefusedError
from condorbot.channels.slack.backlog import LEASE_SECONDS, Backlog, Job, Outcome
from condorbot.channels.slack.log import described, log, warn_rarely
from condorbot.channels.slack.responder import Responder
from condorbot.channels.state import DAY, StateError
from condorbot.paste.attachments import SlowError

WORKERS = 4
IDLE_SECONDS = 0.25
SHORTEST_WAIT_SECONDS = 0.25
LONGEST_WAIT_SECONDS = 60
GIVE_UP_SECONDS = DAY
PRUNE_SECONDS = 3_600
FRESH_CHECK_SECONDS = 1
DRAIN_SECONDS = 10
LAST_JOB_SECONDS = 15


class Workers:
    """Large questions are passed to a thread of their own, so that they hold up no others."""

    def __init__(self, backlog: Backlog, responder: Responder, api: Api) -> None:
        self._backlog, self._responder, self._api = backlog, responder, api
        self._stopping, self._stopped = threading.Event(), threading.Event()
        self._large: SimpleQueue[Job | None] = SimpleQueue()
        tasks = [*[self._work] * WORKERS, self._work_on_large]
        self._threads = [threading.Thread(target=task, daemon=True) for task in tasks]
        self._keeper = threading.Thread(target=self._keep_house, daemon=True)
        self._checking = threading.Lock()
        self._checked, self._state_works = -math.inf, True

    @property
    def healthy(self) -> bool:
        alive = all(each.is_alive() for each in (*self._threads, self._keeper))
        return self._check_state(FRESH_CHECK_SECONDS) and alive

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
        self._large.put(None)
        deadline = time.time() + LAST_JOB_SECONDS
        for thread in self._threads:
            thread.join(max(0, deadline - time.time()))
        self._stopped.set()
        self._keeper.join()

    def _work(self) -> None:
        while not self._stopping.is_set():
            try:
                job = self._backlog.take(only_private=bool(self._api.pause_left(POST_MESSAGE)))
            except Exception as error:
                job = None
                warn_rarely(f"a question has to wait: {described(error)}")
            if job:
                self._carry_out(job, quick=True)
            else:
                self._backlog.arrivals.acquire(timeout=IDLE_SECONDS)

    def _work_on_large(self) -> None:
        while job := self._large.get():
            if self._stopping.is_set():
                self._write(partial(self._backlog.postpone, job, 0, maybe_sent=job.maybe_sent))
            else:
                self._carry_out(job, quick=False)

    def _carry_out(self, job: Job, *, quick: bool) -> None:
        try:
            self._do(job, quick=quick)
        except SlowError:
            self._large.put(job)
            return
        except Exception as error:
            warn_rarely(f"a question has to wait: {described(error)}")
        self._backlog.let_go(job)

    def _do(self, job: Job, *, quick: bool) -> None:
        question = job.question
        try:
            outcome = self._responder.respond(job, quick=quick)
        except (LaterError, RefusedError, StateError) as error:
            age = time.time() - question.accepted
            if age < GIVE_UP_SECONDS:
                warn_rarely(f"{error}; questions will wait")
                later = error if isinstance(error, LaterError) else LaterError("")
                seconds = later.seconds or min(
                    max(age / 2, SHORTEST_WAIT_SECONDS), LONGEST_WAIT_SECONDS
                )
                unsure = job.maybe_sent or later.unsure
                self._write(partial(self._backlog.postpone, job, seconds, maybe_sent=unsure))
                return
            log.error("%s: given up after a day: %s", question.key, error)
            outcome = Outcome("failed", reply=job.reply, link=self._responder.link(question))
        self._write(partial(self._backlog.finish, job, outcome))
        if outcome.status == "done":
            findings = outcome.answer.findings if outcome.answer else ()
            log.info("%s: %s", question.key, findings[0].cause if findings else "nothing found")

    def _write(self, change: Callable[[], None]) -> None:
        """Keep trying: if it were forgotten that a private answer was sent, it would go again."""
        while True:
            try:
                return change()
            except StateError as error:
                warn_rarely(str(error))
                if self._stopped.wait(IDLE_SECONDS):
                    return None

    def _check_state(self, most_age: float) -> bool:
        with self._checking:
            if time.monotonic() - self._checked > most_age:
                try:
                    self._backlog.state.check()
                    self._state_works = True
                except StateError as error:
                    self._state_works = False
                    warn_rarely(str(error))
                self._checked = time.monotonic()
            return self._state_works

    def _keep_house(self) -> None:
        next_pruning = 0.0
        while True:
            try:
                if time.monotonic() >= next_pruning:
                    self._backlog.state.prune()
                    self._check_state(FRESH_CHECK_SECONDS)
                    next_pruning = time.monotonic() + PRUNE_SECONDS
                self._backlog.maintain()
            except StateError as error:
                warn_rarely(str(error))
            self._responder.reader.expire()
            if self._stopped.wait(LEASE_SECONDS / 4):
                return
