"""How the paste and the timeline are laid out, whatever the engine found."""

from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot.channels.web.listing import MOST_ROWS, Gap, Row, listing
from condorbot.channels.web.prose import as_sentence, with_code
from condorbot.channels.web.timeline import chart
from condorbot.model import Answer, Check, Code, Evidence, Finding, Moment


def answer_with(text, *, evidence=(), codes=()):
    proof = tuple(Evidence(first, last, "") for first, last in evidence)
    finding = Finding("cause", "memory", "certain", "Summary.", evidence=proof)
    return Answer((finding,), tuple(codes), (), Check(usable=True), (), text)


def code(kind, value, *lines, written=""):
    return Code(kind, value, kind, "", "Meaning.", written or str(value), lines)


def marks(row):
    return [(text, found.kind) for text, found in row.pieces if found]


def test_a_code_is_not_marked_in_a_time_a_date_or_a_job_id():
    line = "12/12/26 12:12:12 (12.0) node12 slot1_12 Code 12 Subcode 2."
    (row,) = listing(answer_with(line, codes=[code("hold", 12, 1), code("errno", 2, 1)]))
    assert marks(row) == [("12", "hold"), ("2", "errno")]
    assert row.pieces[0][0].endswith("Code ")


def test_a_code_that_could_be_either_number_is_explained_but_not_marked():
    (row,) = listing(
        answer_with("Code 13 Subcode 13", codes=[code("hold", 13, 1), code("errno", 13, 1)])
    )
    assert marks(row) == []
    assert [each.kind for each in row.explains] == ["hold", "errno"]


def test_a_code_in_a_wrapped_line_is_explained_where_the_number_is():
    text = "> Shadow pid 7 for job 1.0\n> exited with status 102\n> 102 jobs"
    rows = listing(answer_with(text, evidence=[(1, 2)], codes=[code("shadow-exit", 102, 1)]))
    assert [marks(row) for row in rows] == [[], [("102", "shadow-exit")], []]
    assert [len(row.explains) for row in rows] == [0, 1, 0]


def test_a_repeated_code_is_explained_once_beside_the_evidence():
    rows = listing(
        answer_with("status 4\n" * 3, evidence=[(2, 2)], codes=[code("shadow-exit", 4, 1, 2, 3)])
    )
    assert [len(row.explains) for row in rows] == [0, 1, 0]
    assert all(marks(row) == [("4", "shadow-exit")] for row in rows)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("12 :.-x\f\u2028", max_size=12).map(lambda line: f"{line}|"), min_size=1))
def test_a_short_paste_is_shown_as_it_is(lines):
    rows = listing(
        answer_with("\r\n".join(lines), codes=[code("hold", 12, 1), code("errno", 2, 1)])
    )
    assert ["".join(text for text, _ in row.pieces) for row in rows] == lines


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 5000), st.data())
def test_a_long_paste_keeps_its_evidence_and_accounts_for_every_line(count, data):
    cited = data.draw(st.sets(st.integers(1, count), max_size=20))
    shown = listing(answer_with("line\n" * count, evidence=[(each, each) for each in cited]))
    rows = [each for each in shown if isinstance(each, Row)]
    assert {row.number for row in rows if row.evidence} == cited
    assert len(rows) <= MOST_ROWS
    assert len(rows) + sum(each.lines for each in shown if isinstance(each, Gap)) == count


def test_the_path_crosses_lanes_and_runs_are_named_only_if_there_are_several():
    moments = [
        Moment(1, log, "", "", run, False) for log, run in [("A", 0), ("B", 1), ("A", 1), ("B", 2)]
    ]
    stops = chart(moments).stops
    assert [stop.lane.x for stop in stops] == ["25.0%", "75.0%", "25.0%", "75.0%"]
    assert [stop.previous and stop.previous.log for stop in stops] == [None, "A", "B", "A"]
    assert [stop.opens_run for stop in stops] == [False, True, False, True]
    assert not any(stop.opens_run for stop in chart(moments[:3]).stops)


def test_the_date_is_shown_when_it_changes():
    times = ["05/12 23:59:58", "", "05/12 23:59:59", "05/13 00:00:01"]
    stops = chart([Moment(1, "A", time, "", 1, False) for time in times]).stops
    assert [stop.new_day for stop in stops] == ["05/12", "", "", "05/13"]
    assert [stop.clock for stop in stops] == ["23:59:58", "", "23:59:59", "00:00:01"]


def test_prose_stays_text():
    assert with_code("<b> `<i>` `") == "&lt;b&gt; <code>&lt;i&gt;</code> `"
    assert as_sentence("the input is empty") == "The input is empty."
    assert as_sentence("job.eml: Not a mail.") == "job.eml: Not a mail."
