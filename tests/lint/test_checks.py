import re
from pathlib import Path

from condorbot.catalog.lint_tables import lint_checks
from condorbot.lint import lint_text
from tests.lint.examples import examples

PROJECT = Path(__file__).parents[2]


def test_each_check_fires_alone_on_its_examples(lint):
    found = [(check.id, text, {p.id for p in lint(text)}) for check, text in examples("fires")]
    assert [row for row in found if row[2] != {row[0]}] == []


def test_the_near_misses_are_sound(lint):
    assert [(text, found) for _, text in examples("silent") if (found := lint(text))] == []


def test_a_corrected_line_makes_the_file_sound(lint):
    left = []
    for check, text in examples("fires"):
        problem = lint(text)[0]
        assert not re.search(r"<\w+>", problem.why) or check.id == "dag-bad-line"
        if problem.fix and "<" not in problem.fix:
            rows = text.split("\n")
            added = check.id == "no-queue"
            rows[problem.line - 1] = f"{problem.text}\n{problem.fix}" if added else problem.fix
            left += lint("\n".join(rows))
    assert left == []


def test_the_manual_lists_every_check():
    manual = (PROJECT / "docs/lint.md").read_text()
    assert [name for name in lint_checks() if f"`{name}`" not in manual] == []


def test_an_interactive_job_needs_no_executable():
    assert lint_text("# for condor_submit -interactive\nlog = a\nqueue") == []
    assert lint_text("log = a\nqueue", "build.sub") == []
    assert [problem.id for problem in lint_text("log = a\nqueue", "job.sub")] == ["no-executable"]
