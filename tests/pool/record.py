"""Record what a real pool prints, for the stand-in commands to replay.

CONDORBOT_TEST_POOL=SCRIPT python -m tests.pool.record
"""

import json
import os
import re
import shutil
from pathlib import Path

from condorbot.channels.pool.ads import ATTRIBUTES, FORMAT
from tests.pool import faults
from tests.pool.real_pool import RealPool

RECORDING = Path(__file__).with_name("recording")
ROOT = "@ROOT@"
RECORDED = ("bad-interpreter", "idle-too-large", "module-missing", "xml-log", "json-log", "shared-error-file", "cluster-some-held", "dag-node-fails", "dag-node-held")  # fmt: skip
SECRET_ATTRIBUTES = ("Environment", "Arguments", "Args", "SiteNote")
KNOBS = ("SCHEDD_LOG", "SHADOW_LOG", "STARTD_LOG", "STARTER_LOG", "EVENT_LOG")


def record(pool, ids):
    logs = pool.output("condor_config_val", "LOG").strip()

    def save(name, text):
        path = RECORDING / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text.replace(pool.home, f"{ROOT}/jobs").replace(logs, f"{ROOT}/daemons"))

    shutil.rmtree(RECORDING, ignore_errors=True)
    save("ids.json", json.dumps({name: ids[name] for name in RECORDED}, indent=2) + "\n")
    ours = f'regexp("^{pool.home}/({"|".join(RECORDED)})$", Iwd)'
    clusters = set()
    for tool in ("condor_q", "condor_history"):
        ads = pool.output(tool, "-constraint", ours, FORMAT, *ATTRIBUTES, *SECRET_ATTRIBUTES)
        clusters.update(re.findall(r"(?m)^ClusterId = (\d+)", ads))
        save(f"{tool}.txt", ads)
    save("analysis.txt", pool.output("condor_q", ids["idle-too-large"], "-better-analyze"))
    sizes = [f"{whole}{name}" for name in ("Memory", "Cpus", "Disk") for whole in ("", "TotalSlot")]
    slots = ("-constraint", "DynamicSlot =!= true", FORMAT, "Name", "State", *sizes)
    save("condor_status.txt", pool.output("condor_status", *slots))
    save("condor_config_val.txt", pool.run("condor_config_val", "-verbose", *KNOBS).stdout)
    for name in RECORDED:
        for path in pool.outside(f"{pool.home}/{name}").iterdir():
            if path.name.endswith((".log", ".err", ".dagman.out")):
                save(f"jobs/{name}/{path.name}", path.read_text())
    named = re.compile(rf"(?:[Jj]ob |\()(?:{'|'.join(clusters)})\.\d+\b")
    for name in ("SchedLog", "ShadowLog"):
        lines = pool.outside(f"{logs}/{name}").read_text().splitlines(keepends=True)
        save(f"daemons/{name}", "".join(filter(named.search, lines)))
    job = ids["bad-interpreter"]
    slot = pool.output("condor_q", job, "-af", "LastRemoteHost").partition("@")[0]
    for name, mark in ((f"StarterLog.{slot}", "job with ID: "), ("StartLog", "job ID is ")):
        before, found, after = pool.outside(f"{logs}/{name}").read_text().rpartition(mark + job)
        around = [*before.splitlines(True)[-60:], found, *after.splitlines(True)[:120]]
        save(f"daemons/{name}", "".join(around))


if __name__ == "__main__":
    real = RealPool(os.environ["CONDORBOT_TEST_POOL"])
    try:
        record(real, faults.put_in(real))
    finally:
        real.close()
