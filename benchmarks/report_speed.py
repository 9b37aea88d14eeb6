#!/usr/bin/env python3
"""Times mcount-report against GNU gprof, at ten times the size, and merging.

The program is generated x86-64 code in which each function calls seven or eight
others, one in a hundred of them backward, which makes cycles. Its gmon.out is
laid out as glibc's, since glibc itself gives up beyond a million arcs.
"""

import argparse
import os
import random
import struct
import subprocess
from pathlib import Path

from harness import CLANG, MCOUNT_REPORT, SCRATCH, Command, output, print_table

TEXT = 0x1000000
PROLOGUE, CALL, EPILOGUE = 9, 10, 2  # Bytes of code.
FORMATS = ["summary", "arcs", "json", "callgrind", "dot", "html"]


def generate(functions: int) -> tuple[Path, Path, int]:
    """Returns a program, its profile and the number of arcs."""
    rng = random.Random(functions)
    callees = [
        [
            rng.randrange(0 if rng.random() < 0.01 else i, functions)
            for _ in range(7 + (i % 5 == 0))
        ]
        for i in range(functions)
    ]
    starts = [TEXT + 1]
    for calls in callees:
        starts.append(starts[-1] + PROLOGUE + CALL * len(calls) + EPILOGUE)

    program = SCRATCH / f"generated-{functions}"
    profile = program.with_suffix(".gmon")
    bins = [rng.random() < 0.02 for _ in range((starts[-1] - TEXT) // 4)]
    span = TEXT, TEXT + 4 * len(bins), len(bins)
    with open(program.with_suffix(".s"), "w") as code, open(profile, "wb") as gmon:
        gmon.write(struct.pack("<4sI12x", b"gmon", 1))
        gmon.write(struct.pack("<B2Q2I15sc", 0, *span, 100, b"seconds", b"s"))
        gmon.write(struct.pack(f"<{len(bins)}H", *bins))
        code.write("mcount: ret\n")
        for i, calls in enumerate(callees):
            code.write(f".type f{i},@function\nf{i}:\n")
            code.write("push %rbp; mov %rsp,%rbp; call mcount\n")
            for n, callee in enumerate(calls, 1):
                code.write(f"mov ${n},%edi; call f{callee}\n")
                rounded = (starts[i] + PROLOGUE + CALL * n) // 16 * 16
                arc = rounded, starts[callee] + PROLOGUE, rng.randint(1, 1000)
                gmon.write(struct.pack("<B2QI", 1, *arc))
            code.write(f"pop %rbp; ret\n.size f{i},.-f{i}\n")
    link = ["-nostdlib", "-static", f"-Wl,-Ttext={TEXT:#x},-e,{TEXT:#x}"]
    output([CLANG, *link, program.with_suffix(".s"), "-o", program])
    return program, profile, sum(map(len, callees))


def measure(command: Command, runs: int) -> tuple[float, float]:
    """The median seconds of CPU time, and the peak memory in MiB."""
    results = []
    for _ in range(runs):
        # GNU time forks from a small process; ours would count toward the peak.
        timed: Command = ["/usr/bin/time", "-f", "%U %S %M", *command]
        with open(os.devnull, "w") as nowhere:
            done = subprocess.run(
                timed, stdout=nowhere, stderr=subprocess.PIPE, check=True
            )
        user, system, peak = map(float, done.stderr.split()[-3:])
        results.append((user + system, peak / 1024))
    return sorted(results)[runs // 2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--functions", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=5, help="gprof runs once")
    args = parser.parse_args()
    SCRATCH.mkdir(parents=True, exist_ok=True)
    rows = [["Command", "Functions", "Arcs", "Seconds", "MiB", "Speed over gprof"]]
    gprof = 0.0

    def add(label: str, size: int, arcs: int, result: tuple[float, float]) -> None:
        seconds, memory = result
        ratio = f"{gprof / seconds:.0f}x" if gprof else ""
        figures = f"{size:,}", f"{arcs:,}", f"{seconds:.2f}", f"{memory:.0f}"
        rows.append([label, *figures, ratio])

    size = args.functions
    *files, arcs = generate(size)
    result = measure(["gprof", "-b", *files], 1)
    gprof = result[0]
    add("`gprof -b`", size, arcs, result)
    for option in ["-b", *(f"--format={name}" for name in FORMATS)]:
        result = measure([MCOUNT_REPORT, option, *files], args.runs)
        add(f"`mcount-report {option}`", size, arcs, result)

    gprof = 0.0
    size = 10 * args.functions
    *files, arcs = generate(size)
    result = measure([MCOUNT_REPORT, "-b", *files], args.runs)
    add("`mcount-report -b`", size, arcs, result)

    size = 2000
    program, profile, arcs = generate(size)
    result = measure([MCOUNT_REPORT, program, *[profile] * 1000], args.runs)
    add("`mcount-report`, 1,000 profiles", size, arcs, result)
    print_table(rows)


if __name__ == "__main__":
    main()
