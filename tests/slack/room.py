"""People in one Slack conversation, whose every act reaches the bot as Slack would send it."""

import uuid

from tests.slack import rules
from tests.slack.typed import BOT, typed

WATCHED = "CWATCHED"
ALICE, BOB = "UALICE", "UBOB"


class Room:
    def __init__(self, bot, channel="C"):
        """A lone letter makes a new channel (C), private channel (G) or direct message (D)."""
        self.bot, self.slack = bot, bot.slack
        self.id = channel + uuid.uuid4().hex[:8].upper() if len(channel) == 1 else channel
        self._type = {"C": "channel", "G": "group", "D": "im"}[channel[0]]

    def write(self, text, *, under=None, mention=False, fenced=False, rich=True, **fields):
        """Put a message in the conversation, without telling the bot yet."""
        message = {"type": "message", "user": ALICE, "ts": self.slack.next_ts()}
        message |= typed(text, mention=mention, fenced=fenced, rich=rich)
        if under:
            message["thread_ts"] = under.get("thread_ts", under["ts"])
        if "files" in fields:
            message["subtype"] = "file_share"
        message |= fields
        self.slack.messages[self.id][message["ts"]] = message
        return message

    def events(self, message):
        """A mention comes twice."""
        plain = {**message, "channel": self.id, "channel_type": self._type}
        mention = {**message, "channel": self.id, "type": "app_mention"}
        return [plain, mention] if f"<@{BOT}>" in message["text"] else [plain]

    def announce(self, message, retry=0):
        for event in self.events(message):
            self.bot.event(event, retry)
        return message

    def say(self, text, **how):
        return self.announce(self.write(text, **how))

    def ask(self, text, **how):
        """The one reply that this question adds to its thread."""
        message = self.write(text, **{"mention": self._type != "im", **how})
        before = len(self.replies(message))
        (reply,) = self.replies(self.announce(message))[before:]
        return reply

    def replies(self, message=None):
        self.bot.settle()
        return self.slack.replies(self.id, message and message.get("thread_ts", message["ts"]))

    def private(self):
        self.bot.settle()
        return self.slack.private[self.id]

    def edit(self, old, text, **how):
        new = {**old, **typed(text, **how), "edited": {"user": ALICE, "ts": self.slack.next_ts()}}
        self.change(old, new)
        for mention in self.events(new)[1:]:
            self.bot.event(mention)
        return new

    def change(self, old, new):
        self.slack.messages[self.id][old["ts"]] = new
        self._hidden("message_changed", message=new, previous_message=old)

    def delete(self, message):
        """A parent that has replies lingers as a tombstone."""
        messages, ts = self.slack.messages[self.id].values(), message["ts"]
        if any(each.get("thread_ts") == ts != each["ts"] for each in list(messages)):
            self.change(message, {"subtype": "tombstone", "ts": ts, "text": "Deleted."})
        else:
            self.erase(message)

    def erase(self, message):
        del self.slack.messages[self.id][message["ts"]]
        self._hidden("message_deleted", deleted_ts=message["ts"], previous_message=message)

    def command(self, text, uses=5):
        body = {"command": "/condor", "text": text, "user_id": ALICE, "channel_id": self.id}
        body |= {"team_id": "T1", **self.slack.interaction(self.id, uses)}
        assert self.bot.deliver("slash_commands", body)
        return body

    def shortcut(self, message):
        fields = {"callback_id": "diagnose", "message_ts": message["ts"]}
        return self._interact("message_action", BOB, message=message, **fields)

    def press(self, reply, action, user=ALICE):
        button = {**rules.buttons(reply)[action], "block_id": "b1"}
        return self._interact("block_actions", user, message=reply, actions=[button])

    def _interact(self, kind, user, **fields):
        body = {"type": kind, "user": {"id": user}, "channel": {"id": self.id}, **fields}
        body |= {"team": {"id": "T1"}, **self.slack.interaction(self.id)}
        assert self.bot.deliver("interactive", body)
        return body

    def _hidden(self, subtype, **fields):
        event = {"type": "message", "subtype": subtype, "hidden": True, "ts": self.slack.next_ts()}
        self.bot.event({**event, "channel": self.id, "channel_type": self._type, **fields})
