"""A stand-in for a condor_ tool: `replay.py FOLDER TOOL ARGUMENTS...` prints what was recorded."""

import sys


def selected(ad, words):
    if "-constraint" in words:
        constraint = words[words.index("-constraint") + 1]
        if constraint.startswith("member(ClusterId"):
            return ad["ClusterId"] in constraint.partition("{")[2].rstrip("})").split(",")
        name, _, value = constraint.partition(" == ")
        return ad[name] == value
    if words[0].startswith("-"):
        return True
    return words[0] in (ad["ClusterId"], f"{ad['ClusterId']}.{ad['ProcId']}")


def main(folder, tool, *words):
    with open(f"{folder}/calls", "a") as calls:
        print(tool, *words, file=calls)
    name = "analysis" if "-better-analyze" in words else tool
    # The recording has the pool's slots, and none of its daemons.
    if tool == "condor_status" and "TotalSlotMemory" not in words:
        return 1
    with open(f"{folder}/{name}.txt") as file:
        recorded = file.read()
    if name not in ("condor_q", "condor_history"):
        print(recorded, end="")
        # As the real one does when a knob is unset.
        return int(tool == "condor_config_val")
    blocks = filter(None, (block.strip() for block in recorded.split("\n\n")))
    ads = [dict(line.split(" = ", 1) for line in block.split("\n")) for block in blocks]
    limit, form, *names = words[words.index("-limit") + 1 :]
    for ad in [ad for ad in ads if selected(ad, words)][: int(limit)]:
        if form == "-af":
            print(*(ad[name].strip('"') for name in names))
        else:
            print("", *(f"{name} = {ad.get(name, 'undefined')}" for name in names), sep="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
