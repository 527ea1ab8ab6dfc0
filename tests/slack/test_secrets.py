import json
import random

from tests.engine.damage import terminal_wrapped
from tests.engine.secret_forms import FORMS, filled, hold, leaked
from tests.slack.room import Room


def test_no_secret_reaches_a_reply_the_log_or_the_state_file(http_bot):
    chance, secrets, replies = random.Random(1), [], []
    for form in FORMS[::8]:
        text, own = filled(form, chance)
        secrets += own
        wrapped = terminal_wrapped(hold(text), chance.randrange(60, 100))
        replies.append(Room(http_bot).ask(wrapped, fenced=True))
    kept = http_bot.stored_bytes().decode("latin-1") + http_bot.log
    assert leaked(secrets, json.dumps(replies) + kept) == []
