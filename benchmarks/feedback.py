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


def with_counters(case: Case) -> Path:
    trainee = harness.build(case.program, [CLANG, "-O2", "-fprofile-generate"])
    profile = train(
        ["env", "LLVM_PROFILE_FILE=raw", trainee, *case.training],
        ["llvm-profdata-22", "merge", "raw"],
    )
    return harness.build(case.program, [CLANG, "-O2", f"-fprofile-use={profile}"])


def with_samples(case: Case, flags: Sequence[str], settings: Command) -> Path:
    trainee = harness.build(case.program, [MCOUNT_CC, "-pg", *flags])
    profile = train(
        [*settings, trainee, *case.training],
        [MCOUNT_REPORT, "--format=llvm-sample", trainee],
    )
    use = f"-fprofile-sample-use={profile}"
    return harness.build(case.program, [CLANG, *flags, use])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=31)
    args = parser.parse_args()
    rows = []
    for case in cases():
        base = harness.build(case.program, [CLANG, "-O2"])
        builds = {
            "`-fprofile-use`": with_counters(case),
            "Lines": with_samples(case, LINE_FLAGS, []),
            "Lines, 10 kHz": with_samples(case, LINE_FLAGS, TEN_KILOHERTZ),
            "Probes, 10 kHz": with_samples(case, PROBE_FLAGS, TEN_KILOHERTZ),
        }
        speedups: dict[str, list[float]] = {name: [] for name in builds}
        for label, arguments in case.tests.items():
            commands = {path: [path, *arguments] for path in [base, *builds.values()]}
            times = harness.median_times(commands, args.runs)
            for name, path in builds.items():
                speedups[name].append(times[base] / times[path])
            cells = [f"{values[-1]:.3f}" for values in speedups.values()]
            rows.append([case.program.name, label, *cells])
        means = map(statistics.geometric_mean, speedups.values())
        rows.append([case.program.name, "geometric mean", *map("{:.3f}".format, means)])
    harness.print_table([["Program", "Input", *builds], *rows])


if __name__ == "__main__":
    main()
