"""A real HTCondor pool, reached through the script that $CONDORBOT_TEST_POOL names.

`SCRIPT run CMD...` runs a command on the access point as an ordinary user, and `SCRIPT root-dir`
prints the folder that is / there. `SCRIPT root CMD...` runs one as root.
"""

import os
import re
import shutil
import subprocess
import time
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2]
PATIENCE_SECONDS = 240


class RealPool:
    """Works in a folder of its own, and removes only the jobs that were submitted from there."""

    def __init__(self, script):
        self.script = script
        self.root = Path(subprocess.check_output([script, "root-dir"], text=True).strip())
        self.home = "/"
        self.home = self.output("sh", "-c", 'mktemp -d "$HOME/condorbot-test-XXXXXX"').strip()

    def run(self, *command, folder="", timeout=90):
        return subprocess.run(
            [self.script, "run", "env", "-C", f"{self.home}/{folder}", *command],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
        )

    def output(self, *command, folder=""):
        done = self.run(*command, folder=folder)
        assert done.returncode == 0, f"{command}: {done.stdout}{done.stderr}"
        return done.stdout

    def as_root(self, *command):
        return subprocess.check_output([self.script, "root", *command], text=True, timeout=90)

    def outside(self, path):
        return self.root / path.lstrip("/")

    def write(self, folder, files):
        home = self.outside(self.home)
        owner = home.stat()
        for name, text in files.items():
            path = home / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
            path.chmod(0o755)
            for made in (home / folder, path.parent, path):
                os.chown(made, owner.st_uid, owner.st_gid)

    def submit(self, folder, files):
        """The cluster of work.dag if there is one, or else of job.sub."""
        self.write(folder, files)
        is_dag = "work.dag" in files
        command = ("condor_submit_dag", "work.dag") if is_dag else ("condor_submit", "job.sub")
        return re.search(r"submitted to cluster (\d+)", self.output(*command, folder=folder))[1]

    def wait_for(self, constraint, *, gone=False):
        """Until the queue has a job that meets the constraint or, with `gone`, has none."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while bool(self.output("condor_q", "-constraint", constraint, "-af", "ProcId")) == gone:
            assert time.monotonic() < deadline, f"still waiting for {constraint}, gone={gone}"
            time.sleep(1)

    def install_condorbot(self):
        """For the pool's own Python, so that condorbot runs with the user's rights."""
        library = self.outside(self.home) / "library"
        version = self.output("python3", "-V").split()[1]
        needs = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]["dependencies"]
        install = ["uv", "pip", "install", "--quiet", "--link-mode=copy", "--target", library]
        subprocess.run([*install, "--python-version", version, *needs], check=True)
        shutil.copytree(PROJECT / "bot/condorbot", library / "condorbot", dirs_exist_ok=True)
        shutil.copytree(PROJECT / "knowledge", library / "condorbot/knowledge", dirs_exist_ok=True)

    def condorbot(self, *words, settings=()):
        return self.run(
            *(f"PYTHONPATH={self.home}/library", f"PYTHONPYCACHEPREFIX={self.home}/cache"),
            *settings,
            *("python3", "-m", "condorbot", *words),
        )

    def close(self):
        ours = f'regexp("^{self.home}/", Iwd)'
        self.run("condor_rm", "-constraint", ours)
        self.run("condor_rm", "-forcex", "-constraint", f"{ours} && LeaveJobInQueue")
        self.wait_for(ours, gone=True)
        shutil.rmtree(self.outside(self.home))
