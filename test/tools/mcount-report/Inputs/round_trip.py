"""The properties that round-trip.test states, for the program in argv[1]."""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from profiles import Elf, Profile

PROGRAM = sys.argv[1]
NAMES = ["leaf", "even", "odd", "walk", "unused", "main"]
FORMATS = ["summary", "gprof", "html", "json", "callgrind", "dot", "gmon"]
ELF = Elf(PROGRAM)


def report(*arguments):
    command = ["mcount-report", PROGRAM, *arguments]
    return subprocess.run(command, capture_output=True, timeout=60)


def read(*files):
    done = report("--format=json", *files)
    assert done.returncode == 0, done.stderr
    data = json.loads(done.stdout)
    names = [f["name"] for f in data["functions"]]
    found = Counter({f["name"]: f["samples"] for f in data["functions"]})
    for arc in data["arcs"]:
        found[names[arc["caller"]], names[arc["callee"]]] = arc["count"]
    return +found


def make(rng):
    profile, expected = Profile(ELF), Counter()
    for _ in range(rng.randint(1, 12)):
        a, b, count = *rng.choices(NAMES, k=2), rng.randrange(1, 2**32)
        profile.add(f"call {a}+{rng.randrange(4)} {b}+{rng.randrange(4)} {count}")
        expected[a, b] += count
        count = rng.randrange(1, 5000)
        profile.add(f"sample {a}+{rng.randrange(4)} {count}")
        expected[a] += count
    return profile, expected


def entries(listing):
    """The figures on each function's own line of a call graph."""
    line = r"^\[\d+\] +(\S+) +(\S+) +(\S+) +([\d+]*) +(\w+) "
    return {m[-1]: m[:-1] for m in re.findall(line, listing.decode(), re.M)}


for seed in range(8):
    print(PROGRAM, "seed", seed)
    rng = random.Random(seed)
    (first, in_first), (second, in_second) = make(rng), make(rng)
    Path("live").write_bytes(first.live())
    Path("gmon").write_bytes(second.gmon())
    assert read("live") == in_first
    assert read("gmon") == in_second
    assert read("live", "gmon") == in_first + in_second
    assert report("-b", "live", "gmon").stdout == report("-b", "gmon", "live").stdout
    assert report("-s", "gmon", "live").returncode == 0
    assert read("gmon.sum") == in_first + in_second

    ours = entries(report("-bq", "gmon.sum").stdout)
    gprof = entries(subprocess.check_output(["gprof", "-bq", PROGRAM, "gmon.sum"]))
    assert ours and ours == gprof, (ours, gprof)

    for name in ["live", "gmon"]:
        damaged = bytearray(Path(name).read_bytes())
        for _ in range(3):
            damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        Path("damaged").write_bytes(damaged)
        done = report(f"--format={rng.choice(FORMATS)}", "damaged")
        assert done.returncode == 0 or b"error: " in done.stderr, done
        assert done.returncode in (0, 1), done
