"""A sample of the cases, sent as Slack would deliver them, gives the command line's first finding."""

import pytest

import condorbot
from condorbot.paste import decode
from condorbot.replies.outline import outline
from tests.sample import sample_cases
from tests.slack.room import Room
from tests.slack.rules import shown

FORMS = {
    "typed": lambda slack, text: {"text": text},
    "fenced": lambda slack, text: {"text": text, "fenced": True},
    "without blocks": lambda slack, text: {"text": text, "fenced": True, "rich": False},
    "uploaded": lambda slack, text: {"text": "", "files": [slack.upload(text)]},
}
LONGEST_MESSAGE = 40_000


@pytest.mark.parametrize("form", FORMS)
def test_slack_agrees_with_the_command_line(http_bot, form):
    bot = http_bot
    sent = {}
    for path in sample_cases():
        room, text = Room(bot), decode(path.read_bytes())
        how = FORMS[form if len(text) < LONGEST_MESSAGE else "uploaded"](bot.slack, text)
        sent[path] = room, room.say(mention=True, **how), condorbot.answer(text)
    bot.settle()
    different = []
    for path, (room, question, expected) in sent.items():
        (reply,) = room.slack.replies(room.id)
        first = [(each.cause, each.confidence) for each in expected.findings[:1]] or [("", "")]
        key = f"{room.id}:{question['ts']}"
        recorded = bot.rows("SELECT cause, confidence FROM questions WHERE key = ?", key)
        if recorded != first or not shown(reply).startswith(outline(expected).verdict):
            different.append(path.stem)
    assert sent
    assert not different
