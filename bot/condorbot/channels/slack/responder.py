"""Decide what one question gets, and send it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from condorbot.channels.slack.api import TOKEN_ERRORS, LaterError, RefusedError
from condorbot.channels.slack.backlog import CHANNEL, Job, Outcome
from condorbot.channels.slack.delivery import Delivery
from condorbot.channels.slack.identity import Identity
from condorbot.channels.slack.log import described, log, warn_rarely
from condorbot.channels.slack.opinions import Opinions
from condorbot.channels.slack.question import Question, watched_lane
from condorbot.channels.slack.reader import Reader
from condorbot.channels.slack.reading import BARE_MARKS, Reading
from condorbot.channels.slack.staff import Staff
from condorbot.channels.slack.upkeep import Upkeep
from condorbot.channels.state import DAY, State, StateError
from condorbot.errors import InputError
from condorbot.model import Answer
from condorbot.paste.attachments import SlowError
from condorbot.replies.blocks import Message, answer_message, notice_message, with_ping
from condorbot.replies.outline import outline

MOST_CRASHES = 5
CONVERSATION_SECONDS = 7 * DAY
HELP = (
    "I read HTCondor logs and say what happened, which lines prove it and what to run next.",
    "• Ask about a code: `status 115?`, `hold code 13 subcode 2`, `exit code 137`\n"
    "• Paste or upload a job's event log, a hold reason, a daemon's log or a tool's error\n"
    "• Mention me in the thread under somebody's paste, and I read the thread\n"
    "• If I ask for another log, paste it in the same thread",
)
PRIVATE_WAYS = (
    "For an answer that only you see, use `/condor status 115?`, send me a direct message, or "
    "choose Diagnose in any message's menu."
)
APOLOGY = "Sorry, something went wrong and I could not answer that. The fault is in my log."


@dataclass(frozen=True)
class Responder:
    state: State
    identity: Identity
    reader: Reader
    delivery: Delivery
    upkeep: Upkeep
    staff: Staff
    opinions: Opinions | None

    def respond(self, job: Job, *, quick: bool) -> Outcome:
        """Raises LaterError, or RefusedError for a bad token, if the question should wait.

        If `quick`, raises SlowError for a question that is too large to be answered so.
        """
        question = job.question
        if job.crashes > MOST_CRASHES:  # Even the apology did not get through.
            return Outcome("failed", reply=job.reply, link=self.link(question))
        if question.manner in ("changed", "posted"):
            return self._kept_up(question)
        if self.opinions:
            self.opinions.call_off(question)
        message, outcome = self._composed(job, quick=quick)
        pings = self.staff.is_due_a_ping(question, outcome.answer)
        reply = job.reply or ("" if pings else self._lost_reply(job))
        try:
            if message and pings:
                reply = self._ping(job, message)
            elif message:
                reply = self._deliver(question, message, reply)
            else:
                self.delivery.remove(question, reply)
                reply = ""
        except RefusedError as error:
            if error.code in TOKEN_ERRORS:
                raise
            log.error("%s: %s", question.key, error)
            outcome = replace(outcome, status="failed")
        if outcome.answer and outcome.answer.outcome == "handed-over":
            self.staff.note(question, self.link(question), told=False)
        if question.manner == "wrong" and outcome.status == "done":
            outcome = Outcome("skipped")  # It counts as feedback, and not as a question.
        if self.opinions and outcome.answer and outcome.status == "done" and not pings:
            self.opinions.seek(question, outcome.answer, outcome.remarks, reply)
        self.reader.threads.forget(question)
        return replace(outcome, reply=reply, link=self.link(question), thread=_thread_key(question))

    def link(self, question: Question) -> str:
        if question.manner == "wrong":
            return self.identity.link(question.channel, question.thread, "")
        return self.identity.link(question.channel, question.ts, question.thread)

    def _kept_up(self, news: Question) -> Outcome:
        try:
            if news.manner == "changed":
                self.upkeep.answer_again(news)
            else:
                self.upkeep.remove_if_spare(news)
        except RefusedError as error:
            if error.code in TOKEN_ERRORS:
                raise
            log.error("%s: %s", news.key, error)
        return Outcome("skipped")

    def _composed(self, job: Job, *, quick: bool) -> tuple[Message | None, Outcome]:
        question = job.question
        if question.manner == "withdrawn":
            return None, Outcome("skipped")
        why = APOLOGY
        try:
            if job.crashes < MOST_CRASHES:
                return self._answered(job, quick=quick)
            log.error("%s: given up, as the process died %d times on it", question.key, job.crashes)
        except (LaterError, RefusedError, StateError, SlowError):
            raise
        except InputError as error:
            why = f"I could not read that: {error}"
        except Exception as error:
            log.error("%s: could not answer: %s", question.key, described(error))
        apology = (
            None if question.manner in ("watched", "wrong") else notice_message([why], question.key)
        )
        return apology, Outcome("failed")

    def _answered(self, job: Job, *, quick: bool) -> tuple[Message | None, Outcome]:
        question = job.question
        words = question.post.text.strip(BARE_MARKS).lower()
        # Slack Connect shares neither commands nor shortcuts.
        ways = HELP if question.guest else (*HELP, PRIVATE_WAYS)
        examples = notice_message(ways, question.key), Outcome("skipped")
        if words == "help" and not question.post.uploads:
            return examples
        reading = self.reader.read(question, quick=quick)
        if not self._is_welcome(job, reading):
            return None, Outcome("skipped")
        answer = reading.answer
        answer = answer and self.staff.worded(
            question, answer, has_reply=self._may_have_replied(job)
        )
        if question.manner == "wrong" and not self._is_a_first_hand_over(job, answer):
            return None, Outcome("skipped")
        if answer and answer.outcome in ("thanked", "waiting"):
            return self._without_advice(question, answer, reading), Outcome("skipped")
        if not (answer and (words or answer.findings or question.post.uploads)):
            if not reading.remarks:
                return examples
            answer = None
        if answer is None or (reading.remarks and not answer.findings):
            lead = ["I found nothing about HTCondor in what I could read."] if answer else []
            return notice_message([*lead, *reading.remarks], question.key), Outcome("done")
        outcome = Outcome("done", answer, remarks=reading.remarks)
        return answer_message(answer, question.key, reading.remarks), outcome

    def _without_advice(self, question: Question, answer: Answer, read: Reading) -> Message | None:
        """A word, once. Thanks counts as a press of Helped on the thread's latest answer."""
        if answer.outcome == "thanked" and not read.shared:
            for thread in (question.lane, watched_lane(question.lane)):
                if self.state.thank(thread, question.user):
                    break
        word = outline(answer).verdict
        is_spare = word in read.said or (
            not answer.findings and self.state.is_handed_over(question.lane)
        )
        words = [*([] if is_spare else [word]), *read.remarks]
        return notice_message(words, question.key) if words else None

    def _is_welcome(self, job: Job, reading: Reading) -> bool:
        question = job.question
        if question.manner in ("asked", "private", "wrong"):
            return True
        own, answer = reading.own, reading.answer
        if own and own.is_thanks and not reading.shared:
            self.state.thank(_thread_key(question), question.user)
        if question.manner == "follow-up":
            # They may be sending the log that we asked for, and must hear if it cannot be read.
            sent_log = any(each.mimetype != "image/gif" for each in question.post.uploads)
            return (sent_log and bool(reading.remarks)) or self._is_for_us(job, reading)
        if not (own and own.pasted and answer and _is_diagnosis(answer)):
            return False
        # People quote a log back and forth in its thread: say the same thing only once there.
        repeats = (
            self.state.recent_replies(
                CHANNEL, CONVERSATION_SECONDS, thread=key, cause=answer.findings[0].cause
            )
            for key in (question.lane, _thread_key(question))
        )
        return bool(job.reply) or not any(repeats)

    def _is_for_us(self, job: Job, reading: Reading) -> bool:
        """The asker's words are, until other people have joined in or been called."""
        own, answer = reading.own, reading.answer
        if not (own and answer and answer.findings):
            return False
        is_with_people = reading.shared or self.state.is_handed_over(job.question.lane)
        is_proved = any(found.evidence for found in answer.findings[:1] if found.confident)
        if own.pasted or (is_proved and (job.question.post.fenced or job.question.post.uploads)):
            return answer.outcome == "answered" or not is_with_people or self._may_have_replied(job)
        return (own.asks or own.complains) and (not is_with_people or self._may_have_replied(job))

    def _may_have_replied(self, job: Job) -> bool:
        return bool(job.reply or self._lost_reply(job))

    def _is_a_first_hand_over(self, job: Job, answer: Answer | None) -> bool:
        is_new = not self.state.is_handed_over(job.question.lane) or self._may_have_replied(job)
        return answer is not None and answer.outcome == "handed-over" and is_new

    def _ping(self, job: Job, message: Message) -> str:
        """As a new message, since Slack notifies nobody of a mention that an edit adds."""
        question, threads = job.question, self.reader.threads
        reply = self._looked_for(threads.our_ping, question) if job.maybe_sent else ""
        self.delivery.remove(question, job.reply)
        reply = reply or self.delivery.in_thread(
            question, with_ping(message, self.staff.member), ""
        )
        self.staff.note(question, self.link(question), told=True)
        return reply

    def _lost_reply(self, job: Job) -> str:
        """Slack takes no idempotency key, so after a crash or a timeout we have to look."""
        if not job.maybe_sent or job.question.manner == "private":
            return ""
        return self._looked_for(self.reader.threads.our_reply, job.question)

    def _looked_for(self, look: Callable[[Question], str], question: Question) -> str:
        try:
            return look(question)
        except RefusedError as error:
            if error.code in TOKEN_ERRORS:
                raise
            warn_rarely(str(error))
            return ""

    def _deliver(self, question: Question, message: Message, reply: str) -> str:
        if question.manner != "private":
            try:
                return self.delivery.in_thread(question, message, reply)
            except RefusedError as error:
                if question.manner != "asked" or error.code in TOKEN_ERRORS:
                    raise
                log.warning("%s: %s; answering privately", question.key, error)
        return self.delivery.privately(question, message)


def _is_diagnosis(answer: Answer) -> bool:
    """Whether this is worth saying to people who did not ask."""
    return any(first.confident and first.category != "lookup" for first in answer.findings[:1])


def _thread_key(question: Question) -> str:
    return watched_lane(question.lane) if question.manner == "watched" else question.lane
