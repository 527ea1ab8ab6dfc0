"""Mailman 3's own LMTP server and runners, in one process. Debian's Python runs this file.

Its master would start a dozen processes, and take longer than all the tests.
"""

import asyncio
import sys

from aiosmtpd.lmtp import LMTP
from mailman.core.initialize import initialize


def make_lists(members):
    from mailman.app.lifecycle import create_list
    from mailman.config import config
    from mailman.interfaces.domain import IDomainManager
    from mailman.interfaces.mailinglist import DMARCMitigateAction
    from mailman.interfaces.usermanager import IUserManager
    from mailman.rules import dmarc
    from zope.component import getUtility

    # Every sender counts as having a strict DMARC policy, so that DNS is never asked.
    dmarc.maybe_mitigate = lambda mlist, address: True
    getUtility(IDomainManager).add("lists.example.org")
    addresses = [getUtility(IUserManager).create_address(each) for each in members]
    for action in ("no_mitigation", "munge_from", "wrap_message"):
        made = create_list(f"{action}@lists.example.org")
        made.dmarc_mitigate_action = DMARCMitigateAction[action]
        made.send_welcome_message = False
        for address in addresses:
            made.subscribe(address)
    config.db.commit()


async def serve(port):
    from mailman.runners.incoming import IncomingRunner
    from mailman.runners.lmtp import LMTPHandler
    from mailman.runners.outgoing import OutgoingRunner
    from mailman.runners.pipeline import PipelineRunner
    from mailman.runners.virgin import VirginRunner

    runners = [
        IncomingRunner("in"),
        PipelineRunner("pipeline"),
        VirginRunner("virgin"),
        OutgoingRunner("out"),
    ]
    await asyncio.get_running_loop().create_server(
        lambda: LMTP(LMTPHandler(), hostname="lists.example.org"), "127.0.0.1", port
    )
    while True:
        for runner in runners:
            runner._one_iteration()
        await asyncio.sleep(0.02)


if __name__ == "__main__":
    initialize(sys.argv[1])
    make_lists(sys.argv[3:])
    asyncio.run(serve(int(sys.argv[2])))
