"""`scan` and `ask` say the same of the same logs."""

import random
import re

import pytest

from condorbot import answer, load_knowledge
from condorbot.scan import gists, scan
from condorbot.scan.blocks import DIGITS_TO_ZERO
from tests.scan import logs
from tests.scan.test_scan import RECORDED


def told(finding):
    return finding.cause, finding.confidence


def scanned(folder, name, text):
    (folder / name).write_text(text)
    return scan([folder / name])


@pytest.mark.parametrize("name", ["EventLog", "SchedLog", "ShadowLog", "StartLog"])
@pytest.mark.parametrize("seed", range(3))
def test_on_any_stretch_of_a_real_log(tmp_path, name, seed):
    chance = random.Random(f"{name}{seed}")
    records = re.split(r"(?m)^(?=\d\d[/\d])", logs.varied(name, chance.randrange(500), wide=True))
    start = chance.randrange(len(records) // 2, len(records) - 100)
    text = "".join(records[start : start + 700])
    report = scanned(tmp_path, name, text)
    by_scan = {job: t.finding.cause for t in report.causes for job in t.finding.jobs}
    by_ask = {}
    for finding in answer(f"==> {name} <==\n{text}").findings:
        if finding.category not in ("success", "undetermined"):
            for job in finding.jobs:
                by_ask.setdefault(job, set()).add(finding.cause)
    assert by_scan.keys() >= by_ask.keys()
    assert all(cause in by_ask[job] for job, cause in by_scan.items())


def dagman_out(chance):
    """Nodes that succeed, fail, are retried or forgiven; and the jobs whose failure stands."""
    lines, failed = [], {}
    nodes = ["".join(chance.choices("abcxyz_19", k=chance.randint(1, 9))) + str(n) for n in range(5)]  # fmt: skip
    for job, node in enumerate(nodes, 12):
        lines.append(f"Event: ULOG_SUBMIT for HTCondor Node {node} ({job}.0.0)")
        if chance.random() < 0.5:
            lines.append(f"Node {node} job proc ({job}.0.0) failed with status 3.")
            failed[node] = f"{job}.0"
    for node in chance.sample(nodes, chance.randint(0, 5)):
        lines.append(f"POST Script of node {node} completed successfully.")
        failed.pop(node, None)
    if chance.random() < 0.3:
        lines.append("All jobs Completed!")
        lines.append("**** condor_scheduniv_exec.11.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 0")
        failed = {}
    return "".join(f"03/15/26 10:00:{n:02} {line}\n" for n, line in enumerate(lines)), failed


@pytest.mark.parametrize("seed", range(40))
def test_on_any_dag(tmp_path, seed):
    text, failed = dagman_out(random.Random(seed))
    report = scanned(tmp_path, "work.dag.dagman.out", text)
    faults = [f for f in answer(text).findings if f.category not in ("success", "undetermined")]
    assert [told(t.finding) for t in report.causes + report.daemon_faults] == [*map(told, faults)]
    assert {job for t in report.causes for job in t.finding.jobs} == set(failed.values())
    assert report.jobs == 5


def test_on_why_a_node_was_held():
    log = RECORDED / "dag-node-held/work.dag.dagman.out"
    report = scan([log])
    assert [told(t.finding) for t in report.causes] == [told(answer(log.read_text()).findings[0])]
    assert (report.causes[0].finding.cause, report.daemon_faults) == ("input-missing", ())


@pytest.mark.parametrize("seed", range(20))
def test_on_whose_lines_a_reused_slot_has(tmp_path, seed):
    chance, lines, preempted = random.Random(seed), [], set()
    for job in range(1, 9):
        slot = f"slot{chance.randint(1, 2)}"
        own = ["Got activate_claim request from shadow (192.0.2.7)", f"Remote job ID is {job}.0"]
        if chance.random() < 0.4:
            own += ["State change: PREEMPT is TRUE"]
            preempted.add(f"{job}.0")
        lines += [f"{slot}: {line}" for line in own]
    text = "".join(f"03/15/26 10:00:{n:02} {line}\n" for n, line in enumerate(lines))
    found = [t.finding for t in scanned(tmp_path, "StartLog", text).causes]
    asked = [f for f in answer(text).findings if f.category == "eviction"]
    assert [(*told(f), set(f.jobs)) for f in found] == [(*told(f), set(f.jobs)) for f in asked]
    assert {job for finding in found for job in finding.jobs} == preempted


def test_confidence_is_worked_out_even_if_the_log_is_gone(tmp_path):
    whole = scanned(tmp_path, "ShadowLog", logs.real("ShadowLog"))

    def remove(done, total):
        if done == total:
            (tmp_path / "ShadowLog").unlink(missing_ok=True)

    gone = scan([tmp_path / "ShadowLog"], progress=remove)
    assert not any(trouble.finding.evidence for trouble in gone.causes)
    assert [told(t.finding) for t in gone.causes] == [told(t.finding) for t in whole.causes]
    assert {"certain", "likely"} <= {trouble.finding.confidence for trouble in gone.causes}


@pytest.mark.parametrize(("name", "share"), [("holds.log", 1), ("work.dag.dagman.out", 10)])
def test_free_text_is_not_read_record_by_record(tmp_path, monkeypatch, name, share):
    read, records_in = [], gists.records_in
    monkeypatch.setattr(gists, "records_in", lambda data: read.append(data) or records_in(data))
    jobs = logs.write_free_text(tmp_path / name, 500_000)
    report = scan([tmp_path / name])
    assert (report.jobs, [trouble.count for trouble in report.causes]) == (jobs, [jobs // share])
    assert len(read) < 50


def test_a_sites_own_words_are_not_taken_for_names(tmp_path):
    (tmp_path / "site").mkdir()
    held = "012 (00{}.000.000) 2026-03-01 08:00:00 Job was held.\n\tno room on {}\n\tCode 3 Subcode 0\n...\n"
    disks = ["zorblat", "quuxfs1", "frobnik"]
    (tmp_path / "job.log").write_text("".join(held.format(*pair) for pair in enumerate(disks, 1)))
    for job, disk in (("2.0", "quuxfs1"), ("3.0", "frobnik")):
        (tmp_path / "site/rules.yaml").write_text(
            f"causes:\n- id: our-disk\n  category: disk\n  match: no room on {disk}\n"
            f"  summary: {job} Our disk is full.\n  example: no room on {disk}\n"
        )
        report = scan([tmp_path / "job.log"], load_knowledge(tmp_path / "site"))
        assert {t.finding.cause: t.finding.jobs for t in report.causes}["our-disk"] == (job,)


def test_no_two_causes_have_examples_of_one_wording():
    """A message whose own words were taken for names would be read as another."""
    catalog = load_knowledge()
    variables, told_by = gists.Gists(catalog).variables, {}
    for message in catalog.messages:
        for line in (example for example in message.examples if "\n" not in example.strip()):
            blank = variables.blank(line.encode().translate(DIGITS_TO_ZERO))
            causes = {match.message.cause for match in catalog.matches(re.sub(r"\d", "0", line))}
            assert told_by.setdefault(re.sub(rb"([01])\1+", rb"\1", blank), causes) == causes, line
