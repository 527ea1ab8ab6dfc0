"""Run the real `condorbot web` on a free port."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

TOKEN = "a-token-for-these-tests-only"
COMMAND = (sys.executable, "-m", "condorbot", "web")


def environment(**variables):
    own = {name: value for name, value in os.environ.items() if not name.startswith("CONDORBOT_")}
    return own | variables


@contextmanager
def serving(*options, command=COMMAND, **variables):
    """Gives the process, whose `url` is the desk's address."""
    with subprocess.Popen(
        [*command, "--port", "0", *options],
        env=environment(**variables),
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            announced = process.stdout.readline()
            assert "http://" in announced, "the desk did not start"
            process.url = re.search(r"http://\S+(?=/)", announced)[0]
            yield process
        finally:
            process.terminate()
