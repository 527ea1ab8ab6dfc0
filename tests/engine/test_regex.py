"""A pattern that waits for certain text must give what the plain pattern gives."""

import gc
import re

from condorbot.paste import repair
from condorbot.regex import _Lazy, regex
from tests.cases import all_cases


def test_a_pattern_is_not_compiled_for_text_that_cannot_match():
    unclosed = regex("(a=", needs=("=",))
    assert unclosed.match("a b") is None
    assert regex("a=(.)", needs=("=",)).search("a=1 a=2", 1)[1] == "2"


def test_every_match_in_the_cases_holds_what_its_pattern_needs():
    gc.unfreeze()  # as `ask` leaves it, which hides objects
    waiting = [each for each in gc.get_objects() if type(each) is _Lazy and each._needs]
    lines = {line.text for path in all_cases() for line in repair(path.read_text("utf-8")).lines}
    assert len(waiting) > 10
    for each in (each for each in waiting if each.pattern != "(a="):
        matched = filter(re.compile(each.pattern, each._flags).match, lines)
        assert [text for text in matched if not any(map(text.__contains__, each._needs))] == []
