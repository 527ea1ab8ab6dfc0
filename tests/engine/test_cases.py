"""Every case, against its label. tests/cases/README.md gives the format."""

import pytest

from condorbot import answer
from tests.cases import KNOWN_MISSES, all_cases
from tests.cases.score import category, faults, is_confidently_wrong, load
from tests.engine.damage import DAMAGE

KINDS_PER_CASE = 3


@pytest.mark.parametrize("path", all_cases(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_answer_fits_the_label_and_damage_changes_no_category(path):
    paste, label = load(path)
    if f"{path.parent.name}/{path.stem}" in KNOWN_MISSES:
        assert list(faults(answer(paste), label, paste)), "it now passes: take it off the list"
        assert not is_confidently_wrong(answer(paste), label)
        return
    assert list(faults(answer(paste), label, paste)) == []
    kinds = list(DAMAGE)
    for step in range(KINDS_PER_CASE):
        kind = kinds[(len(paste) + step * len(kinds) // KINDS_PER_CASE) % len(kinds)]
        assert category(answer(DAMAGE[kind](paste))) in label["category"], kind
