import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condorbot.channels.slack.markup import readings
from tests.slack.typed import BOT, typed

WORDS = [
    *("slot1_1@e1.example.edu", "cm.example.org", "job.sh", "https://example.org/a?b=1&c=2"),
    *(
        "<10.0.0.1:9618?addrs=10.0.0.1-9618&alias=ap.example.edu>",
        "a&region=1",
        "&lt;",
        "&amp;amp;",
    ),
    *("12:30:45", ":100:", "1234567.000", "555-123-4567", "****", "*.example.edu,*", "_condor_"),
    *(
        "`condor_q`",
        "<!channel>",
        f"<@{BOT}>",
        "|",
        ">",
        "<",
        "&",
        "“a”",
        "é",
        "x",
        " ",
        "\t",
        "\n",
    ),
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(WORDS)), st.booleans(), st.booleans(), st.booleans())
def test_what_slack_rewrote_is_undone_exactly(words, mention, fenced, rich):
    paste = f"a {''.join(words)} z"
    assert readings(typed(paste, mention=mention, fenced=fenced, rich=rich), BOT)[0] == paste


@pytest.mark.parametrize(
    ("wire", "text"),
    [
        ("<mailto:a@b.example> <tel:+15551234567>", "a@b.example +15551234567"),
        ("<https://example.org/long/path|example.org/lo…>", "https://example.org/long/path"),
        ("<https://example.org/a|the manual...>", "the manual..."),
        ("<!here> <#C1|help> <@U2> <!subteam^S1|@ops>", "@here #help @U2 @ops"),
        ("<!date^1392734382^{date}|Feb 18>", "Feb 18"),
        (f"<@{BOT}|condorbot>: why?```a b\ntwo```thanks", "why?```\na b\ntwo```thanks"),
        ("```never closed\n  indented", "never closed\n  indented"),
    ],
)
def test_tokens_and_fences(wire, text):
    assert readings({"text": wire}, BOT) == (text,)


def section(*leaves, kind="rich_text_section"):
    return {"type": kind, "elements": [{"type": "text", **leaf} for leaf in leaves]}


def rich(*elements):
    return {"blocks": [{"type": "rich_text", "elements": list(elements)}]}


def test_lists_and_quotes_keep_their_lines():
    items = {"type": "rich_text_list", "elements": [section({"text": "a"}), section({"text": "b"})]}
    quote = section({"text": "c\nd"}, kind="rich_text_quote")
    assert readings(rich(section({"text": "see\n"}), items, quote), BOT) == ("see\na\nb\n> c\n> d",)


def test_styled_text_is_read_with_and_without_its_marks():
    bold = {"style": {"bold": True}}
    message = rich(section({"text": "with "}, {"text": "status ", **bold}, {"text": "115", **bold}))
    assert readings(message, BOT) == ("with *status 115*", "with status 115")


def test_unknown_blocks_leave_the_text():
    assert readings({"text": "a &amp; b", "blocks": [{"type": "table"}]}, BOT) == ("a & b",)
