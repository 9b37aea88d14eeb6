"""usage: PROGRAM > MEASURED; within.py PROGRAM MEASURED

Each line of MEASURED is "NAME AMOUNT", in nanoseconds or events. NAME is a
function, "total" or "lost". Fails unless the profile agrees to within 5%."""

import json
import subprocess
import sys

program, measured = sys.argv[1:]
report = ["mcount-report", "--format=json", "--no-demangle", program]
profile = json.loads(subprocess.check_output(report))
found = {f["name"]: f["self"] for f in profile["functions"]}
found["total"] = sum(f["self"] for f in profile["functions"])
found["lost"] = profile["losses"]["lost_samples"] * profile["period"]

lines = open(measured).read().splitlines()
assert lines, "the program measured nothing"
for line in lines:
    name, amount = line.split()
    ratio = found.get(name, 0) / int(amount)
    assert 0.95 <= ratio <= 1.05, f"{name}: {found.get(name, 0)} for {amount}"
