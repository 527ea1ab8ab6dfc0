"""Each check's examples, put to the real condor_submit and DAGMan."""

import pytest

from condorbot.catalog.lint_tables import lint_checks
from tests.lint.examples import FILES, NAME, NOT_EXECUTABLE, examples, is_dag, whole

# condor_submit never ends on the first, and a dry run passes over the second.
NOT_TRIED = ("macro-loop", "initialdir-missing")
# Without a shared file system in use, as in most pools.
TRANSFER = "should_transfer_files = YES\n"
HELD = ("no-interpreter-line", "input-missing", "folder-missing", "output-is-folder", "list-without-commas", "path-not-expanded", "quoted-path", "not-executable")  # fmt: skip
IDLE = ("quoted-number", "unquoted-string", "contradiction", "memory-in-bytes")


def labelled(*, dags):
    """Each example, and whether HTCondor should refuse it."""
    rows = [
        (c.id, text, c.severity == "error")
        for c, text in examples("fires")
        if c.id not in NOT_TRIED
    ]
    rows += [(check.id, text, False) for check, text in examples("silent")]
    return [row for row in rows if is_dag(row[1]) == dags]


def lay_out(pool, folder, text):
    pool.write(folder, FILES | {NAME: text})
    (pool.outside(pool.home) / folder / NOT_EXECUTABLE).chmod(0o644)


def test_condor_submit_refuses_the_errors_and_nothing_else(pool):
    disagreements = []
    for check, text, refused in labelled(dags=False):
        lay_out(pool, "submit", text)
        done = pool.run("condor_submit", "-dry-run", "/dev/null", NAME, folder="submit")
        if bool(done.returncode) != refused:
            disagreements.append((check, text, done.stderr))
    assert disagreements == []


def test_dagman_refuses_the_errors_and_nothing_else(pool):
    rows = labelled(dags=True)
    for number, (check, text, refused) in enumerate(rows):
        lay_out(pool, f"dag{number}", text)
        # It then stops once it has read the DAG, which is too soon to meet a cycle.
        options = [] if check == "dag-cycle" and refused else ["-DumpRescue"]
        pool.run("condor_submit_dag", *options, NAME, folder=f"dag{number}")
    pool.wait_for(f'regexp("^{pool.home}/dag", Iwd)', gone=True)
    disagreements = []
    for number, (check, text, refused) in enumerate(rows):
        log = pool.outside(pool.home) / f"dag{number}" / f"{NAME}.dagman.out"
        said = log.read_text() if log.exists() else ""
        if ("EXITING WITH STATUS 0" not in said) != refused:
            disagreements.append((check, text, said[-400:]))
    assert disagreements == []


@pytest.mark.parametrize("check", HELD)
def test_the_job_is_held(pool, check):
    lay_out(pool, check, TRANSFER + whole(lint_checks()[check].fires[0]))
    cluster = pool.output("condor_submit", "-terse", NAME, folder=check).split(".")[0]
    pool.wait_for(f"ClusterId == {cluster} && JobStatus != 5", gone=True)
    assert pool.output("condor_q", cluster, "-af", "JobStatus") == "5\n"


@pytest.mark.parametrize("check", IDLE)
def test_no_machine_matches_the_job(pool, check):
    lay_out(pool, check, whole(lint_checks()[check].fires[0]))
    cluster = pool.output("condor_submit", "-terse", NAME, folder=check).split(".")[0]
    analysis = pool.output("condor_q", "-better-analyze", f"{cluster}.0")
    assert "No machines matched the jobs's constraints" in analysis
