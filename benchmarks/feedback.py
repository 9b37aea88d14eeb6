#!/usr/bin/env python3
"""How much faster Lua and SQLite get from a sample profile, and from clang's own
-fprofile-use. Each is trained on one input and timed on others."""

import argparse
import hashlib
import statistics
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

import harness
from harness import CLANG, MCOUNT_CC, MCOUNT_REPORT, SCRATCH, WORKLOADS
from harness import Command, Program, output

LINE_FLAGS = [
    "-O2",
    "-gline-tables-only",
    "-fdebug-info-for-profiling",
    "-funique-internal-linkage-names",
]
PROBE_FLAGS = [*LINE_FLAGS, "-fpseudo-probe-for-profiling"]
TEN_KILOHERTZ = ["env", "MCOUNT_EVENT=cpu-clock", "MCOUNT_PERIOD=100000"]
# Where code falls in its cache lines changes its speed as much as a profile does,
# so each build is timed in every position.
SHIFTS = [0, 16, 32, 48]


@dataclass
class Case:
    program: Program
    training: Command
    tests: dict[str, Command]


def cases() -> list[Case]:
    def speedtest(testset: str, size: int, *more: str) -> Command:
        return ["--testset", testset, "--size", str(size), *more, ":memory:"]

    return [
        Case(
            harness.lua(),
            [WORKLOADS / "feedback-train.lua"],
            {name: [WORKLOADS / name] for name in ["feedback-test.lua", "mixed.lua"]},
        ),
        Case(
            harness.sqlite(),
            speedtest("main", 100),
            {
                "main, WITHOUT ROWID": speedtest("main", 20, "--without-rowid"),
                "cte": speedtest("cte", 40),
                "orm": speedtest("orm", 100),
            },
        ),
    ]


def train(run: Command, convert: Command) -> Path:
    """Runs both in a new folder. Returns the file "profile" that they make, under
    a name that follows its contents, since builds are cached by command."""
    with tempfile.TemporaryDirectory(dir=SCRATCH) as name:
        output(run, Path(name))
        output([*convert, "-o", "profile"], Path(name))
        made = Path(name, "profile")
        digest = hashlib.sha256(made.read_bytes()).hexdigest()[:20]
        return made.rename(SCRATCH / "cache" / f"{digest}.profdata")


def with_counters(case: Case) -> Command:
    """The compiler's command for the final build."""
    trainee = harness.build(case.program, [CLANG, "-O2", "-fprofile-generate"])
    profile = train(
        ["env", "LLVM_PROFILE_FILE=raw", trainee, *case.training],
        ["llvm-profdata-22", "merge", "raw"],
    )
    return [CLANG, "-O2", f"-fprofile-use={profile}"]


def with_samples(case: Case, flags: Sequence[str], settings: Command) -> Command:
    trainee = harness.build(case.program, [MCOUNT_CC, "-pg", *flags])
    profile = train(
        [*settings, trainee, *case.training],
        [MCOUNT_REPORT, "--format=llvm-sample", trainee],
    )
    return [CLANG, *flags, f"-fprofile-sample-use={profile}"]


def shifted(program: Program, compiler: Command, shift: int) -> Path:
    """Builds with all code moved by some bytes."""
    padding = SCRATCH / f"shift-{shift}.s"
    padding.write_text(
        '.section .note.GNU-stack, "", %progbits\n'
        f'.section .text.unlikely, "ax"\n.balign 64\n.skip {shift}\n'
    )
    return harness.build(program, compiler, linker=[CLANG, padding])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    rows = []
    for case in cases():
        compilers: dict[str, Command] = {
            "base": [CLANG, "-O2"],
            "`-fprofile-use`": with_counters(case),
            "Lines": with_samples(case, LINE_FLAGS, []),
            "Lines, 10 kHz": with_samples(case, LINE_FLAGS, TEN_KILOHERTZ),
            "Probes, 10 kHz": with_samples(case, PROBE_FLAGS, TEN_KILOHERTZ),
        }
        builds = {
            (name, shift): shifted(case.program, compiler, shift)
            for name, compiler in compilers.items()
            for shift in SHIFTS
        }
        speedups: dict[str, list[float]] = {name: [] for name in list(compilers)[1:]}
        for label, arguments in case.tests.items():
            commands = {key: [path, *arguments] for key, path in builds.items()}
            times = harness.Timings([commands] * args.runs)
            for name, values in speedups.items():
                ratios = (times.ratio(("base", s), (name, s)) for s in SHIFTS)
                values.append(statistics.geometric_mean(ratios))
            cells = [f"{values[-1]:.3f}" for values in speedups.values()]
            rows.append([case.program.name, label, *cells])
        means = map(statistics.geometric_mean, speedups.values())
        rows.append([case.program.name, "geometric mean", *map("{:.3f}".format, means)])
    harness.print_table([["Program", "Input", *speedups], *rows])


if __name__ == "__main__":
    main()
