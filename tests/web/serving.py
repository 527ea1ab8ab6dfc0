"""Run the real `condorbot web` on a free port."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager

import pytest

TOKEN = "a-token-for-these-tests-only"
COMMAND = (sys.executable, "-m", "condorbot", "web")


def environment(**variables):
    own = {name: value for name, value in os.environ.items() if not name.startswith("CONDORBOT_")}
    return own | variables


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    if not found:
        refuse = pytest.fail if os.environ.get("CONDORBOT_REQUIRE_SERVERS") == "1" else pytest.skip
        refuse(f"this test needs `{names[0]}` on PATH")
    return found


@contextmanager
def serving(*options, command=COMMAND, **variables):
    """Gives the process, whose `url` is the desk's address."""
    with (
        tempfile.TemporaryDirectory() as state,
        subprocess.Popen(
            [*command, "--port", "0", *options],
            env=environment(**{"CONDORBOT_STATE": state} | variables),
            stdout=subprocess.PIPE,
            text=True,
        ) as process,
    ):
        try:
            announced = process.stdout.readline()
            assert "http://" in announced, "the desk did not start"
            process.url = re.search(r"http://\S+(?=/)", announced)[0]
            yield process
        finally:
            process.terminate()
