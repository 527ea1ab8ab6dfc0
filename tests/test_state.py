"""The state file that all channels share, and `condorbot stats`."""

import json
import sqlite3
import stat
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from condorbot.channels.cli.main import main
from condorbot.channels.slack.backlog import Backlog
from condorbot.channels.state import DAY, VERSION, State, StateError, default_path
from condorbot.model import Answer, Check, Finding

FROZEN = Path(__file__).parent / "slack" / "state-version-1.sql"


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path / "new" / "state.db"))
    return tmp_path / "new" / "state.db"


@pytest.fixture
def state(path):
    with State() as state:
        yield state


def found(cause, category="job"):
    finding = Finding(cause, category, "likely", "Job 4211.0 was held.")
    return Answer((finding,), (), (), Check(True), (), "the paste")


def run_sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def age(state, key, days):
    with state.transaction() as db:
        db.execute("UPDATE questions SET at = at - ? WHERE key = ?", (days * DAY, key))


def test_the_variable_names_a_file_or_a_folder(tmp_path, monkeypatch):
    (tmp_path / "old.d").mkdir()
    (tmp_path / "plain").touch()
    places = {
        "a.db": "a.db",
        "plain": "plain",
        "new": "new/state.sqlite3",
        "old.d": "old.d/state.sqlite3",
    }
    for given, expected in places.items():
        monkeypatch.setenv("CONDORBOT_STATE", str(tmp_path / given))
        assert default_path() == tmp_path / expected


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no file modes")
def test_it_is_for_its_owner_alone_even_if_somebody_else_made_it(path):
    path.parent.mkdir()
    path.touch(0o644)
    with State() as state:
        state.claim("mail", "a")
        assert {stat.S_IMODE(each.stat().st_mode) for each in path.parent.iterdir()} == {0o600}


def test_a_claim_is_won_once_unless_it_is_released_or_stale(state):
    assert state.claim("mail", "a")
    assert state.claim("rt", "a")
    assert not state.claim("mail", "a")
    assert not state.claim("mail", "a", stale_after=60)
    age(state, "a", 1)
    assert state.claim("mail", "a", stale_after=60)
    state.release("mail", "a")
    assert state.claim("mail", "a")
    state.record("mail", "a")
    state.release("mail", "a")
    assert not state.claim("mail", "a", stale_after=0)


def test_processes_that_make_the_file_together_never_share_a_claim(path):
    script = (
        "from condorbot.channels.state import State\n"
        "print(flush=True); input(); state = State()\n"
        "print(*(key for key in range(100) if state.claim('mail', str(key))))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    rivals = [subprocess.Popen([sys.executable, "-c", script], **pipes) for _ in range(4)]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:
        print(file=rival.stdin, flush=True)
    won = [int(key) for rival in rivals for key in rival.communicate()[0].split()]
    assert [rival.returncode for rival in rivals] == [0] * 4
    assert sorted(won) == list(range(100))


def test_an_outcome_keeps_no_text_and_no_name(state, path):
    state.record(
        "mail",
        "a",
        found("held"),
        link="mid:a",
        reply="r",
        thread="my subject",
        sender="al@example.edu",
    )
    record = state.lookup("mail", "a")
    assert (record.status, record.cause, record.confidence, record.link) == (
        "done",
        "held",
        "likely",
        "mid:a",
    )
    assert state.lookup("rt", "a") is None
    on_disk = b"".join(each.read_bytes() for each in path.parent.iterdir())
    assert not [
        text for text in (b"4211.0", b"the paste", b"my subject", b"al@example") if text in on_disk
    ]


def test_recent_replies_are_counted_by_thread_and_sender(state):
    for key, reply, sender in [
        ("a", "r", "al"),
        ("b", "r", "bo"),
        ("c", "", "al"),
        ("old", "r", "al"),
    ]:
        state.record("mail", key, reply=reply, thread="t", sender=sender)
    age(state, "old", 2)
    assert state.recent_replies("mail", DAY, thread="t") == 2
    assert state.recent_replies("mail", DAY, sender="al") == 1
    assert state.recent_replies("mail", 3 * DAY, sender="al") == 2
    assert state.recent_replies("rt", DAY) == 0


def test_pruning_takes_old_questions_and_their_feedback_but_no_cursor(state):
    state.set_cursor("inbox", "7")
    for key in ("old", "new"):
        state.record("slack", key)
        assert state.vote("slack", key, "al", helped=True)
    age(state, "old", 91)
    assert state.prune() == 1
    assert not state.vote("slack", "old", "al", helped=True)
    with state.reading() as db:
        assert db.execute("SELECT key FROM feedback").fetchall() == [("new",)]
    assert (state.cursor("inbox"), state.cursor("other")) == ("7", None)


def test_a_failed_transaction_leaves_nothing(state):
    with pytest.raises(ZeroDivisionError), state.transaction():
        state.record("mail", "a")
        state.set_cursor("inbox", str(1 / 0))
    assert state.lookup("mail", "a") is None


def test_a_version_1_file_opens_with_all_that_it_held(path):
    run_sql(path, FROZEN.read_text())
    with State() as state:
        assert state.lookup("mail", "m1").cause == "memory-limit"
        assert state.recent_replies("mail", 1e10, thread="t1", sender="al@example.edu") == 1
        assert state.cursor("inbox") == "7"
        state.hand_over("mail", "t1")
        assert state.is_handed_over("t1")
        question = Backlog(state).take().question
        assert (question.post.text, question.post.uploads[0].id) == ("status 115?", "F1")
        with state.reading() as db:
            assert db.execute("SELECT helped FROM feedback").fetchall() == [(1,)]
            assert db.execute("PRAGMA user_version").fetchone() == (VERSION,)


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (f"{FROZEN.read_text()} PRAGMA user_version = {VERSION + 1};", "newer condorbot"),
        ("CREATE TABLE notes (text);", "another program's database"),
    ],
    ids=["newer", "foreign"],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(path, script, complaint):
    run_sql(path, script)
    before = path.read_bytes()
    with pytest.raises(StateError, match=complaint):
        State()
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_gets_one_line(path, capsys):
    path.parent.mkdir()
    path.write_text("some notes\n" * 50)
    assert main(["stats"]) == 2
    assert "cannot use the state file" in capsys.readouterr().err
    assert path.read_text() == "some notes\n" * 50


def test_stats_without_a_file_make_none(path, capsys):
    assert main(["stats"]) == 0
    assert "No questions" in capsys.readouterr().out
    assert not path.parent.exists()


def test_stats_cover_every_channel(state, capsys):
    state.record("slack", "a", found("held"), link="https://example.org/a")
    state.record("mail", "b", found("held"))
    state.record("rt", "c", link="https://example.org/c")
    state.record("rt", "d", found("vague", "undetermined"), link="https://example.org/d")
    state.record("mail", "spam", status="skipped")
    state.record("mail", "old", found("held"))
    age(state, "old", 8)
    for voter, helped in (("al", True), ("bo", True), ("cy", False)):
        state.vote("slack", "a", voter, helped=helped)
    assert main(["stats", "--days", "7"]) == 0
    report = capsys.readouterr().out
    assert "Questions in the last 7 days: 4 (rt 2, " in report
    assert "    2       2      1  held\n" in report
    unanswered, wrong = report.split("Could not answer:")[1].split("Marked wrong:")
    assert "nothing found  https://example.org/c" in unanswered
    assert "undetermined  https://example.org/d" in unanswered
    assert "held  https://example.org/a" in wrong
    assert main(["stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["channels"] == {"slack": 1, "mail": 2, "rt": 2}
