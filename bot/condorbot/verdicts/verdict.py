"""Decide whether the logs or the asker's words give the answer, and put it into findings."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from condorbot.asking.named_jobs import ids_in_words, job_asked_after
from condorbot.asking.question import FEW_LINES
from condorbot.asking.wishes import asks_how
from condorbot.diagnosis.failed_nodes import with_failed_nodes
from condorbot.diagnosis.findings import filled_steps, finding, job_fields
from condorbot.diagnosis.mending import tabled
from condorbot.diagnosis.ranking import Candidate, rank
from condorbot.diagnosis.remarks import remarked
from condorbot.diagnosis.selecting import Group, Selection
from condorbot.model import Finding, Outcome
from condorbot.verdicts.in_words import added_to, answers_in_words, how_to
from condorbot.verdicts.inquiry import Inquiry
from condorbot.verdicts.notes import has_only_other_jobs
from condorbot.verdicts.precedence import (
    gives_way_to_words,
    is_a_bare_how_to,
    is_the_askers_own,
    passes_over_output,
    shows_no_fault,
)
from condorbot.verdicts.sizing import sizes_as_answer, with_sizes
from condorbot.verdicts.unknown_messages import by_subject, unexplained, with_subject
from condorbot.verdicts.whose_numbers import is_no_jobs_code, whose_numbers

MOST_FINDINGS = 20
MOST_JOBS_NAMED = 3


class Verdict(NamedTuple):
    """`lead` is what the first finding rests on, if that is a log."""

    findings: list[Finding]
    lead: Candidate | None = None
    outcome: Outcome = "answered"

    @property
    def is_an_answer(self) -> bool:
        """Whether it says more than that there is nothing to go on."""
        return (
            bool(self.findings)
            and self.findings[0].cause != "not-understood"
            and (self.lead is not None or self.findings[0].cause != "nothing-wrong-shown")
        )


def verdict_on(inquiry: Inquiry) -> Verdict:
    verdict = _from_logs_or_words(inquiry)
    if not inquiry.files or not inquiry.in_context:
        return verdict
    from condorbot.verdicts.pasted_files import with_files  # most pastes hold no such file

    return Verdict(*with_files(verdict.findings, verdict.lead, inquiry))


def _from_logs_or_words(inquiry: Inquiry) -> Verdict:
    survey, question, lead = inquiry.survey, inquiry.question, inquiry.selection.lead
    if lead and not inquiry.in_context and (lead.is_vague or is_the_askers_own(lead, inquiry)):
        lead = None
    if len(survey.jobs) > 1 and has_only_other_jobs(survey, question):
        # With one other job in the paste the id may be a slip, but among many it would be a guess.
        return Verdict([_job_unseen("only-other-jobs", question.jobs[0], inquiry)])
    bare = inquiry.tries and not (lead or question.printed or inquiry.typed)
    if bare and (job := job_asked_after(question.text)):
        return Verdict([_job_unseen("job-unseen", job, inquiry)])
    if inquiry.tries and (sized := sizes_as_answer(inquiry, lead)):
        faults = _from_logs(inquiry.selection, inquiry) if lead and not shows_no_fault(lead) else []
        return Verdict([sized, *faults])
    if (not lead or gives_way_to_words(lead, inquiry)) and (
        worded := answers_in_words(inquiry, lead)
    ):
        if passes_over_output(inquiry) and (shown := by_subject(inquiry) or unexplained(inquiry)):
            return Verdict([shown, worded[0]])
        return Verdict([_as_far_as_it_goes(worded[0], inquiry), *worded[1:]])
    wants_all_clear = "all-clear" in question.intents
    if lead and shows_no_fault(lead) and not wants_all_clear and (guides := how_to(inquiry)):
        # The guide was chosen by the words alone, and the paste may be the real question.
        return Verdict([replace(guide, confidence="possible") for guide in guides])
    if lead:
        findings = with_sizes(added_to(_from_logs(inquiry.selection, inquiry), inquiry), inquiry)
        findings[0] = _short_of_the_trouble(with_subject(findings[0], lead, inquiry), lead, inquiry)
        inquiry.typed = [
            n for n in inquiry.typed if not is_no_jobs_code(n, lead, inquiry.sightings)
        ]
        return _success_first(findings, lead, inquiry)
    if inquiry.in_context and inquiry.addressed and is_a_bare_how_to(inquiry):
        summary = inquiry.catalog.phrase("no-guide").text
        return Verdict([Finding("not-understood", "undetermined", "possible", summary)])
    complains = inquiry.addressed and not question.intents.isdisjoint(("trouble", "suffers"))
    if inquiry.in_context and (
        complains or survey.native or inquiry.has_settings or question.names_condor
    ):
        return Verdict([by_subject(inquiry) or unexplained(inquiry) or _nothing_to_go_on(inquiry)])
    if bare and complains and (jobs := ids_in_words(question.text)):
        return Verdict([_job_unseen("job-unseen", jobs[0], inquiry)])
    return Verdict([])


def _success_first(findings: list[Finding], lead: Candidate, inquiry: Inquiry) -> Verdict:
    """With nothing asked, that the one job ended well goes before what befell an earlier run."""
    last, catalog = lead.history.runs[-1], inquiry.catalog
    if last.succeeded and lead.run is not last and not inquiry.question.text:
        best = rank(lead.history, catalog, inquiry.asking._replace(intents={"all-clear"}))[0]
        if best.cause.rank == "success" and len(inquiry.survey.jobs) == 1:
            return Verdict([finding(Group(best, [best]), catalog, inquiry.asking), *findings], best)
    return Verdict(findings, lead)


def _short_of_the_trouble(found: Finding, lead: Candidate, inquiry: Inquiry) -> Finding:
    """A harmless line does not show that all is well, beside unknown ones and a complaint."""
    if found.category != "success" or lead.run.succeeded or not inquiry.survey.unremarkable:
        return found
    if "suffers" in inquiry.question.intents:
        said = (*found.explanation, inquiry.catalog.phrase("not-the-trouble").text)
        return replace(found, confidence="possible", explanation=said)
    doubted = lead.cause.rank == "harmless" or "why" in inquiry.question.text.lower().split()
    among_others = doubted and len(inquiry.survey.unremarkable) > FEW_LINES
    return replace(found, confidence="possible") if among_others else found


def _as_far_as_it_goes(found: Finding, inquiry: Inquiry) -> Finding:
    """A guide or a definition that is a guess does not settle a report with unknown lines."""
    question = inquiry.question
    several = len({each.line for each in (*question.sentences, *question.printed)}) > 1
    asked = asks_how(question.text) or (question.asks and not question.printed)
    guessed = found.category == "lookup" and not (found.confident or asked or inquiry.typed)
    shown = several or '"' in question.text
    unsettled = guessed and shown and not inquiry.supposed
    return replace(found, category="undetermined") if unsettled else found


def _from_logs(selection: Selection, inquiry: Inquiry) -> list[Finding]:
    catalog = inquiry.catalog
    groups = selection.groups[:MOST_FINDINGS]
    found = [finding(group, catalog, inquiry.asking) for group in groups]
    lead = selection.groups[0].first
    one_job = inquiry.question.is_only_about(lead.history.job) and found[0].count == 1
    first, *rest = found if one_job else tabled(found, groups, catalog)
    extra = list(whose_numbers(first, lead, inquiry.sightings, inquiry.typed, catalog))
    if untold := selection.groups[MOST_FINDINGS:] if first.for_all else ():
        jobs = sum(len(member.history.jobs) for group in untold for member in group.members)
        extra.append(catalog.phrase("rarer-causes", {"count": str(jobs)}).text)
    if not first.for_all and (others := first.jobs[1:]):
        more = len(others) - MOST_JOBS_NAMED
        fields = {
            "jobs": ", ".join(others[:MOST_JOBS_NAMED]),
            "more": str(more) if more > 0 else "",
            "count": str(first.count),
        }
        extra.append(catalog.phrase("same-for-jobs", fields).text)
    elif lead.history.is_row and len(selection.bests) > 1:
        rows = sum(history.size or 1 for history in selection.histories)
        listed = sum(
            1 + seen.more_rows for each in selection.histories for seen in each.observations[:1]
        )
        name = "same-for-rows" if rows == listed else "same-for-counted"
        extra.append(catalog.phrase(name, {"count": str(first.count), "rows": str(rows)}).text)
    first = replace(first, explanation=(*first.explanation, *extra))
    first = with_failed_nodes(first, inquiry.survey.observations, catalog)
    return [remarked(first, lead, selection.bests, inquiry.question, catalog), *rest]


def _job_unseen(name: str, job: str, inquiry: Inquiry) -> Finding:
    catalog = inquiry.catalog
    steps = filled_steps([catalog.phrases["fetch-job"]], job_fields(job))
    summary = catalog.phrase(name, job_fields(job)).text
    return Finding(name, "undetermined", "possible", summary, steps=steps, jobs=(job,))


def _nothing_to_go_on(inquiry: Inquiry) -> Finding:
    survey, phrases = inquiry.survey, inquiry.catalog.phrases
    name = "nothing-wrong-shown" if survey.logs else "not-understood"
    job = next(iter(inquiry.question.jobs or survey.jobs), "")
    steps = filled_steps([phrases["fetch-job" if job else "fetch-anything"]], job_fields(job))
    return Finding(name, "undetermined", "possible", phrases[name].text, steps=steps)
