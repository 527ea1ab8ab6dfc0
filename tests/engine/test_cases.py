"""Every case, against its label. tests/cases/README.md gives the format."""

import re

import pytest
import yaml

from condorbot import answer, reply_text
from tests.cases import all_cases
from tests.engine.damage import DAMAGE

LONGEST_REPLY = 3500
cases = pytest.mark.parametrize(
    "path", all_cases(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


def load(path):
    return path.read_bytes().decode(), yaml.safe_load(path.with_suffix(".yaml").read_bytes())


def category(result):
    return result.findings[0].category if result.findings else "none"


@cases
def test_the_answer_fits_the_label(path):
    paste, label = load(path)
    result = answer(paste)
    reply = reply_text(result)
    codes = {f"{code.kind}:{code.value}" for code in result.codes}
    assert category(result) in label["category"]
    assert codes >= set(label.get("codes", ()))
    assert codes.isdisjoint(label.get("not_codes", ()))
    assert [
        wanted for wanted in label.get("mentions", ()) if not re.search(wanted, reply, re.I)
    ] == []
    assert len(reply) <= LONGEST_REPLY
    for first in result.findings[:1]:
        assert not any(
            re.search(unwanted, first.summary, re.I) for unwanted in label.get("never", ())
        )
        assert first.evidence or first.category in ("lookup", "undetermined")
        assert not re.search(r"<\w[\w ]*>|\[\[|\]\]", first.summary)


@cases
def test_damage_changes_no_category_and_evidence_points_into_the_paste(path):
    paste, label = load(path)
    for name, damage in DAMAGE.items():
        damaged = damage(paste)
        result = answer(damaged)
        assert category(result) in label["category"], name
        lines = damaged.split("\n")
        for finding in result.findings:
            assert all(lines[evidence.line - 1].strip("> ") for evidence in finding.evidence), name
