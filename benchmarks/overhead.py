#!/usr/bin/env python3
"""Builds each workload every way, checks the counts, and prints the median ratio
of CPU time to the same compiler's uninstrumented build."""

import argparse
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Callable, Optional

import chart
from harness import (
    CLANG,
    MCOUNT_CC,
    ROOT,
    SCRATCH,
    WORKLOADS,
    Command,
    Program,
    Timings,
    build,
    cpu_time,
    debian_source,
    lua,
    output,
    print_table,
    run_and_count,
    sqlite,
)

MUSL_ROOT = ROOT / "build" / "sysroots" / "x86_64-linux-musl"
MUSL = [
    "--target=x86_64-linux-musl",
    f"--sysroot={MUSL_ROOT}",
    f"--dyld-prefix={MUSL_ROOT}",
    "-fuse-ld=lld",
    "-static-libgcc",
    "-Qunused-arguments",
]


def mujs() -> Program:
    source = debian_source("mujs")
    sources = [source / "one.c", source / "main.c"]
    return Program("mujs", sources, [WORKLOADS / "mixed.js"], libraries=["-lm"])


def duktape() -> Program:
    source = debian_source("duktape")
    extra = source / "extras" / "print-alert"
    return Program(
        name="duktape",
        sources=[
            source / "src" / "duktape.c",
            source / "examples" / "cmdline" / "duk_cmdline.c",
            extra / "duk_print_alert.c",
        ],
        arguments=[WORKLOADS / "mixed.js"],
        flags=[f"-I{source / 'src'}", f"-I{extra}", "-DDUK_CMDLINE_PRINTALERT_SUPPORT"],
        libraries=["-lm"],
    )


# Duktape comes last: nothing is tuned on it.
PROGRAMS: dict[str, Callable[[], Program]] = {
    "lua": lua,
    "sqlite": sqlite,
    "virtual": lambda: Program(
        "virtual", [WORKLOADS / "virtual.cpp"], flags=["-fno-exceptions", "-fno-rtti"]
    ),
    "fib": lambda: Program("fib", [WORKLOADS / "main.c", WORKLOADS / "fib.c"]),
    "threads": lambda: Program(
        "threads", [WORKLOADS / "threads.c"], ["4"], libraries=["-pthread"]
    ),
    "lua-shared": lambda: lua(shared=True),
    "mujs": mujs,
    "duktape": duktape,
}

# Functions whose counts depend on neither addresses, time nor libc. For the other
# workloads the program itself prints what to expect.
STEADY = {
    "lua": ["luaD_precall", "luaH_new", "lua_compare", "str_format"],
    "lua-shared": ["luaD_precall", "luaH_new", "lua_compare", "str_format"],
    "sqlite": ["sqlite3_step", "sqlite3VdbeExec", "sqlite3BtreeInsert"],
    "mujs": ["js_construct", "js_compare", "js_concat"],
    "duktape": ["duk_bi_array_prototype_push", "duk_bi_string_prototype_replace"],
}


@dataclass(frozen=True)
class Way:
    compiler: Command
    baseline: Optional[str] = None
    ours: bool = False


def ways(level: str) -> dict[str, Way]:
    return {
        "clang": Way([CLANG, level]),
        "gcc": Way(["gcc", level]),
        "musl": Way([CLANG, level, *MUSL]),
        "mcount-cc": Way([MCOUNT_CC, level, "-pg"], "clang", ours=True),
        "mcount-cc, musl": Way([MCOUNT_CC, level, "-pg", *MUSL], "musl", ours=True),
        "clang -pg, our runtime": Way([CLANG, level, "-pg"], "clang", ours=True),
        "clang -pg": Way([CLANG, level, "-pg"], "clang"),
        "gcc -pg": Way(["gcc", level, "-pg"], "gcc"),
        "-fprofile-generate": Way([CLANG, level, "-fprofile-generate"], "clang"),
    }


def build_way(program: Program, way: Way, layout: int) -> Path:
    """Where functions happen to lie moves a time by as much as our counting does,
    so each run has them padded differently."""
    plain_objects = way.ours and way.compiler[0] != MCOUNT_CC
    lld = Path(output([CLANG, "--print-prog-name=ld.lld"]).strip())
    driver: Command = [MCOUNT_CC, "-pg"] if plain_objects else way.compiler
    linker: Command = [
        *driver,
        "-fuse-ld=lld",
        f"-B{lld.parent}",
        f"-Wl,--randomize-section-padding={layout}",
    ]
    return build(program, [*way.compiler, "-ffunction-sections"], linker)


def expected_calls(program: Program, level: str, printed: str) -> Counter[str]:
    if program.name not in STEADY:
        stated = re.findall(r"^calls (\S+) (\d+)$", printed, re.MULTILINE)
        return Counter({name: int(count) for name, count in stated})
    # glibc is right for one thread in one module, which at -O2 must be inlined
    # the same way.
    whole = Program(
        program.name,
        [*program.sources, *program.library_sources],
        flags=[*program.flags, *(["-fPIC"] if program.library_sources else [])],
        libraries=program.libraries,
    )
    _, calls = run_and_count(build(whole, [CLANG, level, "-pg"]), program.arguments)
    return Counter({name: calls[name] for name in STEADY[program.name]})


def check_counts(program: Program, level: str, executables: list[Path]) -> int:
    """Returns how many calls the program makes."""
    expected: Counter[str] = Counter()
    for executable in executables:
        printed, calls = run_and_count(executable, program.arguments)
        expected = expected or expected_calls(program, level, printed)
        found = Counter({name: calls[name] for name in expected})
        if found != expected or not expected.total():
            sys.exit(f"{executable} counts {found}, not {expected}")
    return calls.total()


def uftrace_time(executable: Path, program: Program) -> Optional[float]:
    """One run, since it is slow and writes 32 bytes for each call. None if it
    hangs, as it can with threads."""
    limit = ["timeout", "--signal=KILL", "120"]
    record = ["uftrace", "record", "--no-libcall", "--no-event"]
    try:
        return cpu_time([*limit, *record, executable, *program.arguments])
    except subprocess.CalledProcessError:
        return None


def measure(
    program: Program, level: str, args: argparse.Namespace
) -> dict[str, float]:
    every = ways(level)
    shown = [name for name in args.ways if name in every]
    baselines = {every[name].baseline for name in shown}
    needed = [name for name in every if name in shown or name in baselines]
    rounds = [
        {name: build_way(program, every[name], layout) for name in needed}
        for layout in range(args.runs)
    ]
    built = rounds[0]
    calls = check_counts(program, level, [built[n] for n in shown if every[n].ours])
    times = Timings(
        [{name: [r[name], *program.arguments] for name in needed} for r in rounds]
    )

    result: dict[str, float] = {"calls": calls}
    for name in shown:
        base = every[name].baseline or name
        result[name] = times.ratio(name, base)
        result[f"share {name}"] = times.median(
            lambda t: (t[name] - t[base]) / (t["clang -pg"] - t["clang"])
        )
    if "uftrace" in args.ways and level == "-O2":
        if traced := uftrace_time(built["clang -pg"], program):
            result["uftrace"] = traced / times.median(lambda t: t["clang"])
    return result


def main() -> None:
    columns = [name for name, way in ways("").items() if way.baseline] + ["uftrace"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--workloads", nargs="+", choices=PROGRAMS, default=PROGRAMS)
    parser.add_argument("--levels", nargs="+", default=["2", "0"], metavar="N")
    parser.add_argument("--ways", nargs="+", choices=columns, default=columns)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--chart", type=Path, help="draw the -O2 rows in this SVG")
    args = parser.parse_args()
    args.ways = [n for n in columns if n in [*args.ways, "mcount-cc", "clang -pg"]]
    SCRATCH.mkdir(parents=True, exist_ok=True)
    if "mcount-cc, musl" in args.ways:
        output([ROOT / "utils" / "sysroots", MUSL_ROOT.name])

    rows = [["workload", "calls", *args.ways]]
    bars = {}
    for name in args.workloads:
        for level in args.levels:
            result = measure(PROGRAMS[name](), f"-O{level}", args)
            cells = [f"{name} -O{level}", f"{result['calls'] / 1e6:.0f} M"]
            for way in args.ways:
                cells.append(f"{result[way]:.2f}" if way in result else "")
                if way != "uftrace" and ways("")[way].ours:
                    cells[-1] += f" ({result['share ' + way]:.0%})"
            rows.append(cells)
            print(*cells, sep="  ", file=sys.stderr)
            if level == "2":
                drawn = ["mcount-cc", "-fprofile-generate", "clang -pg"]
                bars[name] = {way: result[way] for way in drawn if way in result}
    print_table(rows)
    print("\nIn brackets: the time added, as a share of what clang -pg adds.")
    if args.chart:
        args.chart.write_text(chart.draw(bars))


if __name__ == "__main__":
    main()
