"""An access point without HTCondor: recorded files, and commands that replay recorded output."""

import json
import os
import re
import shlex
import sys
from pathlib import Path

from condorbot.channels.cli.main import main
from tests.pool.record import RECORDING, ROOT

IDS = json.loads((RECORDING / "ids.json").read_text())


class StandIn:
    def __init__(self, root, capsys):
        self.root, self.capsys = root, capsys
        for source in filter(Path.is_file, RECORDING.rglob("*")):
            path = root / source.relative_to(RECORDING)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = source.read_text().replace(ROOT, str(root))
            path.write_text(text.replace('Owner = "alice"', f'Owner = "{root.owner()}"'))
        self.ended = {}
        ads = (root / "condor_q.txt").read_text() + (root / "condor_history.txt").read_text()
        for folder, name, moment in re.findall(
            r'(?s)Iwd = "(.*?)"\nErr = "(.*?)".*?EnteredCurrentStatus = (\d+)', ads
        ):
            path = Path(folder, name)
            self.ended[path] = int(moment)
            if path.exists():
                self.write_error(path, path.read_bytes())
        (root / "bin").mkdir()
        replay = [sys.executable, "-IS", str(Path(__file__).with_name("replay.py")), str(root)]
        for tool in ("condor_q", "condor_history", "condor_config_val", "condor_status"):
            self.set_tool(tool, f'exec {shlex.join(replay)} {tool} "$@"')

    def set_tool(self, name, script):
        path = self.root / "bin" / name
        path.write_text(f"#!/bin/sh\nPATH={os.defpath}\n{script}\n")
        path.chmod(0o755)

    def write_error(self, path, data, *, late=0):
        """As if the job had written it, or something else had, `late` seconds after it ended."""
        path.write_bytes(data)
        os.utime(path, (self.ended[path] + late,) * 2)

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        (self.root / name).write_text(text.replace(old, new))

    def run(self, *words):
        status = main(["job", *words])
        return status, *self.capsys.readouterr()

    def output(self, *words):
        status, printed, complaint = self.run(*words)
        assert (status, complaint) == (0, "")
        return printed

    def paste(self, fault, *words):
        return self.output(IDS[fault], "--paste", *words)

    def cause(self, fault):
        return json.loads(self.output(IDS[fault], "--json"))["findings"][0]["cause"]
