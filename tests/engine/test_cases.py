"""Every case, against its label. tests/cases/README.md gives the format."""

import random
from functools import cache

import pytest

from condorbot import Part, answer
from tests.cases import KNOWN_MISSES, all_cases
from tests.cases.score import category, faults, is_confidently_wrong, load
from tests.engine.damage import DAMAGE

KINDS_PER_CASE, KINDS_PER_POOL_CASE = 1, 3
FROM_A_POOL = ("core/", "pool/", "lab/")


@cache
def cases():
    return {f"{path.parent.name}/{path.stem}": load(path) for path in all_cases()}


@pytest.mark.parametrize("folder", sorted({path.parent.name for path in all_cases()}))
def test_each_answer_fits_its_label(folder):
    complaints = []
    for name, (paste, label) in cases().items():
        if name.startswith(f"{folder}/"):
            result = answer(paste)
            found = list(faults(result, label, paste))
            if name in KNOWN_MISSES and not is_confidently_wrong(result, label):
                found = [] if found else ["it now passes: take it off the known misses"]
            complaints += [f"{name}: {fault}" for fault in found]
    assert not complaints, "\n".join(complaints)


def test_damage_seldom_changes_the_category_and_never_for_logs_from_a_pool():
    kinds, tried, changed = list(DAMAGE), 0, []
    for name, (paste, label) in cases().items():
        steps = KINDS_PER_POOL_CASE if name.startswith(FROM_A_POOL) else KINDS_PER_CASE
        for step in range(0 if name in KNOWN_MISSES else steps):
            kind = kinds[(len(paste) + step * len(kinds) // steps) % len(kinds)]
            tried += 1
            if category(answer(DAMAGE[kind](paste))) not in label["category"]:
                changed.append(f"{name} [{kind}]")
    assert [name for name in changed if name.startswith(FROM_A_POOL)] == []
    assert len(changed) <= tried // 200, changed


def test_no_mixture_of_broken_pastes_breaks_the_engine():
    pastes = [path.read_bytes().decode().split("\n") for path in all_cases()]
    pick = random.Random(1)

    def broken():
        lines = (
            pick.choice(pastes)[-pick.randint(1, 40) :] + pick.choice(pastes)[: pick.randint(0, 9)]
        )
        cut = (line[: pick.randint(0, 400)][pick.choice([0, 0, 0, 9]) :] for line in lines)
        return "x\n" + "\n".join(cut)

    for _ in range(600):
        parts = [
            Part(broken(), pick.choice(["", "job.err", "SchedLog"]), role, turn)
            for turn, role in enumerate(
                pick.choices(["asker", "bot", "other"], k=pick.randint(1, 3))
            )
        ]
        result = answer(parts, addressed=pick.random() < 0.8)
        lines = result.masked.split("\n")
        assert all(
            lines[row.line - 1].strip() for found in result.findings for row in found.evidence
        )
