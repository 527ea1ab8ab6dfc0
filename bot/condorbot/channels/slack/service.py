"""Put the parts together, and run until told to stop."""

from __future__ import annotations

import signal
import sys
import time

from condorbot.channels.model_settings import consultant_for
from condorbot.channels.settings import Settings
from condorbot.channels.slack.api import Api
from condorbot.channels.slack.backlog import Backlog
from condorbot.channels.slack.buttons import Buttons
from condorbot.channels.slack.delivery import Delivery
from condorbot.channels.slack.files import Files
from condorbot.channels.slack.identity import identify, socket_address
from condorbot.channels.slack.intake import Intake
from condorbot.channels.slack.listeners import bolt_app
from condorbot.channels.slack.log import log, start_logging
from condorbot.channels.slack.opinions import Opinions
from condorbot.channels.slack.reader import Reader
from condorbot.channels.slack.responder import Responder
from condorbot.channels.slack.settings import (
    APP_TOKEN,
    BOT_TOKEN,
    SIGNING_SECRET,
    SlackSettings,
    api_url,
    credential,
)
from condorbot.channels.slack.staff import Staff
from condorbot.channels.slack.threads import Threads
from condorbot.channels.slack.transports import Http, Socket, Transport
from condorbot.channels.slack.upkeep import Upkeep
from condorbot.channels.slack.workers import Workers
from condorbot.channels.state import State


def serve(settings: Settings, host: str, port: int | None) -> None:
    """Over HTTP if there is a port, and else in Socket Mode."""
    slack = settings.section("slack", SlackSettings)
    api = Api(api_url(), credential(BOT_TOKEN))
    key = credential(APP_TOKEN if port is None else SIGNING_SECRET)
    knowledge, staff_name = settings.catalog(), settings.site.staff
    consultant = consultant_for(settings)
    start_logging()
    # An acknowledgement gives up the interpreter many times, and waits this long to get it back
    # from a worker each time. The default is five times as long.
    sys.setswitchinterval(0.001)
    with State() as state, api.http:
        identity = identify(api, slack)
        backlog, staff = Backlog(state), Staff(staff_name, slack.staff, state, knowledge)
        buttons, files = Buttons(backlog, api, staff), Files(api, slack.file_origins(api.url))
        reader = Reader(
            files, Threads(api, identity), knowledge, staff.called, keeps_text=bool(consultant)
        )
        delivery = Delivery(api)
        upkeep = Upkeep(backlog, identity, reader.threads, delivery)
        opinions = Opinions(consultant, knowledge, backlog, delivery) if consultant else None
        responder = Responder(state, identity, reader, delivery, upkeep, staff, opinions)
        workers = Workers(backlog, responder, api)
        intake = Intake(backlog, identity, knowledge, slack.watch)
        app = bolt_app(intake, buttons, str(api.url), "" if port is None else key)
        transport: Transport = (
            Socket(app, key, socket_address(api, key))
            if port is None
            else Http(app, host, port, lambda: workers.healthy)
        )
        # A list, because a handler that took an Event's lock could deadlock its own thread.
        signals: list[int] = []
        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, lambda received, _: signals.append(received))
        how = transport.open()
        workers.start()
        log.info("answering for %s %s; state in %s", identity.team or "Slack", how, state.path)
        while not signals:
            time.sleep(0.2)
            transport.check()
        log.info("stopping: finishing the work in hand")
        transport.close()
        workers.finish()
        buttons.finish()
        log.info("stopped; questions left for the next start: %d", backlog.waiting())
