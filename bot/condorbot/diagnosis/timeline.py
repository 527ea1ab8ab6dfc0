"""The history of the job, or daemon, that the answer is about."""

from __future__ import annotations

from condorbot.diagnosis.evidence import log_label
from condorbot.diagnosis.histories import in_time_order
from condorbot.diagnosis.ranking import Candidate
from condorbot.model import Finding, Moment

MOST_MOMENTS = 60


def timeline_of(lead: Candidate, found: Finding) -> tuple[Moment, ...]:
    quoted = {evidence.line for evidence in found.evidence}
    rows = []
    for number, run in enumerate(lead.history.runs, 1):
        for seen in run.observations:
            labelled = [fact for fact in seen.facts if fact.message and fact.message.label]
            decisive = [fact for fact in seen.facts if fact.line.number in quoted]
            if seen.record.time and (facts := labelled or decisive):
                fact = facts[0]
                label = fact.message.label if fact.message and labelled else fact.line.text[:80]
                log = seen.record.log or log_label(seen)
                line = (decisive or facts)[0].line.number
                moment = Moment(line, log, seen.record.time, label, number, bool(decisive))
                rows.append((number, in_time_order(seen), moment))
    rows.sort(key=lambda row: row[:2])
    return tuple(moment for _, _, moment in rows[-MOST_MOMENTS:])
