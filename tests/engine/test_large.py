"""The short cuts for long pastes give what the long way gives."""

import random
import re
from dataclasses import replace

import pytest

from condorbot import answer, load_knowledge
from condorbot.diagnosis import folding
from condorbot.facts import by_shape, observing
from condorbot.readers import mixed
from condorbot.readers.mixed import LONG_TEXT
from tests.benchmarks.pastes import held_event, held_row, job_events, short_ad


def test_lines_of_one_shape_match_as_each_would_alone(monkeypatch):
    monkeypatch.setattr(by_shape, "FEW_LINES", 0)
    catalog, chance = load_knowledge(), random.Random(0)
    numbered = [m for m in catalog.messages if any(p.numbered_texts for p in m.patterns)]
    for message in numbered + catalog.messages[::20]:
        matcher = by_shape.ShapeMatcher(catalog)
        for example in message.examples[:2]:
            line = " ".join(example.split())
            others = [
                re.sub(r"\d", lambda digit: chance.choice([digit[0], *"014"]), line)
                for _ in range(4)
            ]
            for text in (*others, line, *others):
                assert matcher.matches(text, anywhere=True) == catalog.matches(text, anywhere=True)


@pytest.mark.parametrize("question", ["", "what happened to job 59.0?\n\n"])
@pytest.mark.parametrize("row", [held_row, held_event, job_events, short_ad])
def test_jobs_that_are_folded_keep_their_place_in_the_answer(row, question, monkeypatch):
    def told():
        findings = answer(question + "".join(map(row, range(1, 80)))).findings
        return [
            (found.summary, found.count, sorted(found.jobs), found.for_all)
            for found in findings
            if found.jobs
        ]

    one_by_one = told()
    monkeypatch.setattr(folding, "MOST_MEASURED", 0)
    assert told() == one_by_one != []


@pytest.mark.parametrize("question", ["", "what happened to job 59.0?\n\n"])
def test_rows_that_repeat_an_earlier_one_keep_their_own_job_and_line(question, monkeypatch):
    table = "$ condor_history -af:j ExitCode MemoryUsage HoldReasonCode LastRemoteHost\n" + "".join(
        f"{n}.0 {n % 3} {n % 2}00 {'34' if n % 7 == 0 else 'undefined'} slot1@e{n}.example.org\n"
        for n in range(1, 80)
    )
    monkeypatch.setattr(mixed, "MOST_LABELLED", 20)
    with monkeypatch.context() as unbatched:
        reader = mixed._MixedReader
        unbatched.setattr(reader, "_take_another_row", reader._take_autoformat_row)
        one_by_one = answer(question + table)
    assert [
        replace(found, jobs=sorted(found.jobs)) for found in answer(question + table).findings
    ] == [replace(found, jobs=sorted(found.jobs)) for found in one_by_one.findings]
    assert one_by_one.findings[0].evidence


@pytest.mark.parametrize(
    ("command", "row"),
    [
        ("-af ExitCode Owner", lambda n: f"{n % 3} u{n}"),
        ("-af:j LastHoldReasonCode Owner", lambda n: f"{n}.0 {(34, 13)[n % 2]} u{n}"),
        ("-af ClusterId ProcId ExitCode", lambda n: f"{n // 9 + 1} {n % 9} {n % 3}"),
        ("-af:j, ExitCode Owner", lambda n: f"{n}.0, {n % 3}, u{n}"),
        ("-af ExitCode Owner | sort | uniq -c", lambda n: f"{n % 4 + 1} {n % 3} u{n}"),
        (
            "-af:j HoldReasonCode HoldReason",
            lambda n: f"{n}.0 1 via condor_hold (by user u{n % 2})",
        ),
    ],
)
def test_rows_deep_in_any_table_are_all_counted(command, row, monkeypatch):
    def told():
        findings = answer(
            "\n".join([f"$ condor_history {command}", *map(row, range(1, 90))])
        ).findings
        return [
            (found.summary, found.explanation, found.count, set(found.jobs)) for found in findings
        ]

    one_by_one = told()
    monkeypatch.setattr(mixed, "MOST_LABELLED", 20)
    assert told() == one_by_one
    assert one_by_one[0][2] >= 29


def test_a_job_deep_in_a_table_is_told_with_its_own_figures(monkeypatch):
    table = (
        "$ condor_q -af:j HoldReasonCode HoldReasonSubCode MemoryUsage RequestMemory LastRemoteHost\n"
        + "".join(
            f"{n}.0 34 102 {2000 + n} {1900 + n} slot1@e{n}.example.org\n" for n in range(1, 80)
        )
    )

    def told():
        found = answer(f"what happened to job 59.0?\n\n{table}").findings[0]
        return found.summary, found.explanation, found.steps, found.count

    one_by_one = told()
    monkeypatch.setattr(mixed, "MOST_LABELLED", 20)
    assert told() == one_by_one
    assert "condor_qedit 59.0 RequestMemory" in str(one_by_one)


def test_a_stuck_slot_is_found_deep_in_a_listing(monkeypatch):
    monkeypatch.setattr(mixed, "MOST_LABELLED", 20)
    states = ["Claimed Busy"] * 50 + ["Preempting Vacating"] + ["Unclaimed Idle"] * 50
    rows = (
        f"slot{n}@e.example.org LINUX X86_64 {s} 0.000 128 0+00:09:00" for n, s in enumerate(states)
    )
    assert "slot50@" in answer("\n".join(rows)).findings[0].summary


def test_repeated_rows_of_the_queue_are_all_counted_and_joined_to_their_events(monkeypatch):
    reasons = ("via condor_hold (by user alice)", "Job has gone over memory limit of 20 megabytes.")
    paste = "".join(f"{n}.0 alice 1/2 16:40 {reasons[n % 3 == 0]}\n" for n in range(1, 80))
    paste += "\n009 (60.000.000) 2027-01-02 17:00:00 Job was aborted.\n\tvia condor_rm (by user bob)\n...\n"
    one_by_one = answer(paste)
    monkeypatch.setattr(observing, "MOST_LABELLED", 20)
    folded = answer(paste)
    assert [(f.cause, f.count, set(f.jobs), f.for_all) for f in folded.findings] == [
        (f.cause, f.count, set(f.jobs), f.for_all) for f in one_by_one.findings
    ]
    assert sum(found.count for found in folded.findings) >= 79


def test_the_end_of_long_output_is_read_however_often_it_was_said():
    failure = "ModuleNotFoundError: No module named 'numpy{}'\n"
    output = "".join(map(failure.format, range(LONG_TEXT + 1000)))
    ending = f"Traceback (most recent call last):\n{failure.format('_last')}"
    found = answer(f"job.err:\n{output}{ending}").findings[0]
    assert "numpy_last" in found.evidence[-1].text
