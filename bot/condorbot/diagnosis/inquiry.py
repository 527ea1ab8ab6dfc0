"""Everything that was read from one question, before anything is concluded."""

from __future__ import annotations

from itertools import chain

from condorbot.catalog import Catalog
from condorbot.diagnosis.question import read_question
from condorbot.diagnosis.ranking import Asking
from condorbot.diagnosis.turns import select_for_turn
from condorbot.diagnosis.whose_numbers import logged_codes
from condorbot.facts.matching import Sifter
from condorbot.facts.releases import releases_in
from condorbot.facts.survey import observe
from condorbot.facts.typed_numbers import typed_numbers
from condorbot.model import Confidence, Finding
from condorbot.paste.bundle import Bundle
from condorbot.readers import Kind, read

# A release is named near the start or the end of what somebody sends.
_RELEASE_WITHIN = 50_000


class Inquiry:
    """`in_context` is whether it is plainly about HTCondor. Addressed, the bot `tries` anyway."""

    def __init__(self, bundle: Bundle, catalog: Catalog, *, addressed: bool) -> None:
        self.bundle, self.catalog, self.addressed = bundle, catalog, addressed
        sent = sorted(
            (sheet for sheet in bundle.sheets if sheet.part.role != "bot"),
            key=lambda sheet: sheet.part.turn,
        )
        matters = Sifter(catalog).matters
        records = chain.from_iterable(read(sheet.lines, sheet.part, matters) for sheet in sent)
        self.survey = survey = observe(records, catalog)
        self.question = question = read_question(survey, sent[-1].part.turn if sent else 0, catalog)
        self.has_settings = any(
            seen.record.kind in (Kind.CONFIG, Kind.SUBMIT) for seen in survey.observations
        )
        self.in_context = (
            survey.native
            or question.about_condor
            or any(fact.is_native for seen in survey.supposed for fact in seen.facts)
            or len(sent) < len(bundle.sheets)
            or (self.has_settings and not question.foreign)
        )
        self.tries = self.in_context or (addressed and not question.foreign)
        texts = (sheet.part.text for sheet in sent)
        ends = "\n".join(
            f"{t[:_RELEASE_WITHIN]}\n{t[_RELEASE_WITHIN:][-_RELEASE_WITHIN:]}" for t in texts
        )
        facts = {fact for topic in question.topics for fact in topic.facts}
        self.asking = Asking(facts, releases_in(ends))
        observations = survey.observations if self.tries else []
        self.selection = select_for_turn(observations, question, self.asking, catalog)
        self.sightings = logged_codes(observations, catalog)
        self.typed = (
            []
            if question.foreign and not survey.native
            else typed_numbers(question.sentences, catalog, in_context=self.tries)
        )

    def most_confidence(self, finding: Finding) -> Confidence:
        if self.survey.native or (self.addressed and finding.category == "lookup"):
            return "certain"
        return "certain" if self.addressed and self.in_context else "possible"
