"""Cutting one job's part out of shared logs, and what is safe to share of it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot.channels.pool.events import job_events
from condorbot.channels.pool.transcript import shareable

FORMATS = (
    "{number:03} ({cluster:03}.{proc:03}.000) 01/02 10:00:00 Event {serial}\n\tsee (012.000.000)\n...",
    '<c>\n    <a n="Proc"><i>{proc}</i></a>\n    <a n="Cluster"><i>{cluster}</i></a>\n    <a n="Size"><i>{serial}</i></a>\n    <a n="EventTypeNumber"><i>{number}</i></a>\n</c>',
    '{{\n  "Proc": {proc},\n  "Cluster": {cluster},\n  "Size": {serial},\n  "EventTypeNumber": {number}\n}}',
)
EVENTS = st.tuples(*map(st.sampled_from, ([0, 1, 5, 12, 28], [1, 12, 112, 1200], [0, 1, 1000])))


@settings(derandomize=True, deadline=None)
@given(st.lists(EVENTS, max_size=60), st.sampled_from(FORMATS), st.sampled_from(["\n", "\r\n"]))
def test_a_jobs_events_since_its_last_submission(events, form, newline):
    log, expected = b"", []
    for serial, (number, cluster, proc) in enumerate(events):
        text = form.format(number=number, cluster=cluster, proc=proc, serial=serial)
        event = text.replace("\n", newline).encode()
        log += event + newline.encode()
        if (cluster, proc) == (12, 0) and number != 28:
            expected = [*expected, event] if number else [event]
    assert job_events(log, 12, 0) == expected


def test_an_event_cut_short_takes_nothing_of_the_next():
    cut = b"012 (012.000.000) 01/02 10:00:00 Job was held."
    log = cut + b"\n005 (013.000.000) 01/02 10:00:01 Job terminated.\n...\n"
    assert job_events(log, 12, 0) == [cut]


@pytest.mark.parametrize(
    "line",
    [
        "Failed to execute '/x/a' with arguments {}: (errno=2: 'No such file or directory')",
        "Failed to execute '/x/a' with arguments {}: invalid interpreter (/bin/x) specified",
        "About to exec /x/a {}",
        "Using wrapper /site/wrap to exec /x/a {}",
        "Create_Process(/x/a,{}, ...) failed: (errno=2: 'No such file or directory')",
        "Env = {}",
        "Submit:0:the line 'login = {}' was unused by DAGMAN. Is it a typo?",
    ],
)
def test_arguments_and_environment_are_not_repeated(line):
    assert shareable(line.format("hunter2 -u: bob")) == line.format("[...]")
