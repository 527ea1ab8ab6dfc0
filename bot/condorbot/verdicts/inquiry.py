"""Everything that was read from a conversation, as it bears on one turn, before any conclusion."""

from __future__ import annotations

from copy import copy
from itertools import chain

from condorbot.asking.asides import sort_out
from condorbot.asking.named_jobs import ids_in_words
from condorbot.asking.question import read_question
from condorbot.asking.wishes import asks_how
from condorbot.catalog import Catalog
from condorbot.diagnosis.ranking import Asking
from condorbot.diagnosis.turns import select_for_turn
from condorbot.facts.matching import Sifter
from condorbot.facts.observation import ALARMS, Observation
from condorbot.facts.observing import observe
from condorbot.facts.releases import releases_in
from condorbot.facts.submit_file import files_in
from condorbot.facts.typed_numbers import TypedNumber, typed_numbers
from condorbot.model import Confidence, Finding
from condorbot.paste.bundle import Bundle, Sheet
from condorbot.readers import Kind, read
from condorbot.speakers.names import ASKER, JOB, OTHER
from condorbot.speakers.stance import is_hearsay, stance_of
from condorbot.verdicts.whose_numbers import in_logs, logged_codes


class Inquiry:
    """`in_context` is whether it is plainly about HTCondor. Addressed, the bot `tries` anyway.

    `turns` are those of people, oldest first, and `said` is all that the bot has said.
    """

    def __init__(self, bundle: Bundle, catalog: Catalog, *, addressed: bool) -> None:
        self.bundle, self.catalog, self.addressed = bundle, catalog, addressed
        sheets = sorted(bundle.sheets, key=lambda sheet: sheet.part.turn)
        self.said = "\n".join(sheet.part.text for sheet in sheets if sheet.part.role == "bot")
        sent = _worth_reading(sheets)
        self.turns = sorted({sheet.part.turn for sheet in sent})
        matters = Sifter(catalog).matters
        records = chain.from_iterable(read(sheet.lines, sheet.part, matters) for sheet in sent)
        self.survey = observe(records, catalog)
        self.releases = {release for sheet in sent for release in releases_in(sheet.part.text)}
        self.files = list(files_in(sent, self.survey))
        self.has_settings = bool(self.files) or any(
            seen.record.kind in (Kind.CONFIG, Kind.SUBMIT) for seen in self.survey.observations
        )
        self._looks_logged = any(
            seen.record.kind == Kind.DAEMON and seen.record.speaker not in ("", JOB, OTHER)
            for seen in self.survey.observations
        )
        self._focus(self.turns[-1])
        if "no-help" in self.question.intents:
            # The advice may have come from staff, or in a letter that is not marked as ours.
            earlier = (sheet.part for sheet in sheets if sheet.part.turn < self.turns[-1])
            self.said = "\n".join(part.text for part in earlier if part.role != "asker")

    def at(self, turn: int) -> Inquiry:
        """As it stood when that turn was the newest."""
        earlier = copy(self)
        earlier._focus(turn)
        return earlier

    def _focus(self, turn: int) -> None:
        survey, catalog = self.survey, self.catalog
        self.question = question = read_question(survey, turn, catalog)
        self.in_context = (
            survey.native
            or question.about_condor
            or (survey.speaks_of_a_message and not question.foreign)
            or any(fact.is_native for seen in survey.supposed for fact in seen.facts)
            or bool(self.said and self.addressed)
            or ((self.has_settings or self._looks_logged) and not question.foreign)
            or any(file.announced or file.is_whole for _, file in self.files)
        )
        self.tries = self.in_context or (self.addressed and not question.foreign)
        facts = {fact for topic in question.topics for fact in topic.facts}
        self.asking = Asking(facts, self.releases, question.intents)
        observations, self.supposed = (
            sort_out(survey, question, catalog) if self.tries else ([], [])
        )
        self.selection = select_for_turn(observations, question, self.asking, catalog)
        lead = self.selection.lead
        unsettled = self.tries and not self.supposed and (not lead or lead.is_vague)
        if unsettled and (near := self._near_misses(turn)):
            covered = {seen.facts[0].line.number for seen in near}
            rest = [s for s in observations if _is_more_than_alarming(s, covered)]
            merged = sorted(rest + near, key=lambda seen: seen.record.first_line.number)
            self.selection = select_for_turn(merged, question, self.asking, catalog)
        self.sightings = logged_codes(observations, catalog)
        self.typed: list[TypedNumber] = []
        if self.in_context or not question.foreign:
            asked = self.in_context or (self.tries and not question.printed)
            hold = next((str(code.value) for code in self.sightings if code.kind == "hold"), "")
            self.typed = [
                number
                for number in typed_numbers(
                    question.sentences, catalog, in_context=asked, under=hold
                )
                if number.readings or number.written not in ids_in_words(number.sentence)
            ]
        if (lead and not lead.is_vague) or asks_how(question.text):
            self.typed = [
                number
                for number in self.typed
                if in_logs(number, self.sightings)
                or not (number.guessed or (question.has_output and is_hearsay(number.sentence)))
            ]

    def _near_misses(self, turn: int) -> list[Observation]:
        """Only where more than the words of the line itself point to HTCondor."""
        if not self.in_context:
            return []
        from condorbot.facts.near_misses import resembling

        stated = (
            (record, line)
            for record, line in self.survey.unknown
            if record.part.turn == turn
            and not (record.speaker == ASKER and not _quotes_a_message(line.text))
        )
        return resembling(stated, self.catalog)

    @property
    def _has_spare_numbers(self) -> bool:
        """Among several numbers that are no codes, one that looks like a code may be none."""
        numbers = sum(word.strip(",.").isdecimal() for word in self.question.text.split())
        return numbers > len(self.typed) + 1

    def most_confidence(self, finding: Finding) -> Confidence:
        if "elsewhere" in self.question.intents and not (self.survey.jobs or self.survey.logs):
            return "possible"
        if self.addressed:
            # The web's codes are asked about in many other connections.
            is_ours = finding.category == "lookup" and not finding.cause.startswith("http:")
            plain = is_ours and (
                finding.confidence == "certain" or finding.title or not self._has_spare_numbers
            )
            return "certain" if self.in_context or plain else "possible"
        return "certain" if self.survey.printed else "possible"


def _quotes_a_message(sentence: str) -> bool:
    return any(mark in sentence for mark in ('"', "`", ": ")) and not any(stance_of(sentence)[1:])


def _is_more_than_alarming(seen: Observation, lines: set[int]) -> bool:
    alarms = {fact.line.number for fact in seen.facts if not ALARMS.isdisjoint(fact.names)}
    return not alarms or not alarms <= lines


def _worth_reading(sheets: list[Sheet]) -> list[Sheet]:
    """The bot's own words are no evidence, unless the lines that it quoted are all that is left."""
    sent = [sheet for sheet in sheets if sheet.part.role != "bot"]
    return sent if sent and sent[0].part.turn <= sheets[0].part.turn else sheets
