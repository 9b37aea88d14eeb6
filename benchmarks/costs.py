#!/usr/bin/env python3
"""Measures what mcount-cc -pg costs besides the time of a call: start-up, threads,
shared libraries, i386, code size and compile time. Each is set against plain clang."""

import argparse
import dataclasses
import itertools
import shutil
import tempfile
from pathlib import Path
from typing import Callable, Iterator

from harness import (
    CLANG,
    MCOUNT_CC,
    SCRATCH,
    WORKLOADS,
    Command,
    Program,
    Timings,
    build,
    lua,
    output,
    print_table,
    run_and_count,
    sqlite,
)

COMPILERS: dict[str, Command] = {
    "plain": [CLANG, "-O2"],
    "profiled": [MCOUNT_CC, "-O2", "-pg"],
}
Rows = Iterator[list[str]]


def both(program: Program, host: Command = ()) -> dict[str, Path]:
    return {way: build(program, cc, host=host) for way, cc in COMPILERS.items()}


def loaded_late(program: Program) -> dict[str, Path]:
    """Unprofiled hosts that dlopen the program, as an Android app would."""
    library = dataclasses.replace(
        program,
        sources=[*program.sources, WORKLOADS / "large-tls.c"],
        flags=[*program.flags, "-fPIC"],
        libraries=[*program.libraries, "-shared"],
    )
    return {
        way: build(
            Program("host", [WORKLOADS / "host.c"], flags=[f'-DLIBRARY="{path}"']),
            COMPILERS["plain"],
        )
        for way, path in both(library).items()
    }


def added_time(built: dict[str, Path], arguments: Command, runs: int) -> float:
    commands = {way: [path, *arguments] for way, path in built.items()}
    return Timings([commands] * runs).added("profiled", "plain")


def start_and_threads() -> Rows:
    threads = 2000
    program = Program("spawn", [WORKLOADS / "spawn.c"], libraries=["-pthread"])
    alone = added_time(both(program), ["0"], 101)
    yield ["start-up and exit", f"+{alone * 1e3:.2f} ms"]

    each = (added_time(both(program), [str(threads)], 21) - alone) / threads
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        peak = {
            way: int(output([path, str(threads)], cwd=Path(folder)))
            for way, path in both(program).items()
        }
    memory = (peak["profiled"] - peak["plain"]) / threads
    yield [f"a thread, of {threads} alive", f"{each * 1e6:+.0f} µs, +{memory:.0f} KiB"]


def libraries() -> Rows:
    count = 200
    library = Program("fib.so", [WORKLOADS / "fib.c"], [], ["-fPIC"], ["-shared"])
    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        built = {}
        for way, path in both(library).items():
            copies = [shutil.copy(path, f"{folder}/{way}{n}.so") for n in range(count)]
            linked = ["-pthread", "-Wl,--no-as-needed", *copies]
            program = Program("spawn", [WORKLOADS / "spawn.c"], libraries=linked)
            built[way] = build(program, COMPILERS[way])
        each = added_time(built, ["0"], 21) / count
    yield [f"a profiled library, of {count} loaded", f"{each * 1e6:+.0f} µs"]


def new_arcs() -> Rows:
    arcs = 10000
    built = both(Program("arcs", [WORKLOADS / "arcs.c"], libraries=["-pthread"]))
    alone = added_time(built, ["0"], 21)
    for count in 1, 64:
        each = (added_time(built, [str(count)], 21) - alone) / (count * arcs)
        yield [f"a new arc, threads: {count}", f"{each * 1e9:+.0f} ns"]


def per_call() -> Rows:
    def cost(built: dict[str, Path], arguments: Command) -> str:
        _, calls = run_and_count(built["profiled"], arguments)
        return f"+{added_time(built, arguments, 11) / calls.total() * 1e9:.2f} ns"

    threads = Program("threads", [WORKLOADS / "threads.c"], libraries=["-pthread"])
    for count in 1, 2, 16, 64:
        yield [f"a call, threads: {count}", cost(both(threads), [str(count)])]
    alone = both(lua(shared=True), host=COMPILERS["plain"])
    for where, built in (
        ("the program", both(lua())),
        ("a shared library", both(lua(shared=True))),
        ("a library profiled alone", alone),
        ("a library without static TLS", loaded_late(lua())),
    ):
        yield [f"a call, Lua in {where}", cost(built, lua().arguments)]


def i386() -> Rows:
    """The other architecture that an x86-64 machine can time."""
    flags = ["--target=i686-linux-gnu", "-O2", "-static"]
    clang: Command = [CLANG, *flags]
    ours: Command = [MCOUNT_CC, *flags, "-pg"]
    for program in lua(), sqlite():
        built = {
            "plain": build(program, clang),
            "glibc": build(program, [*clang, "-pg"]),
            "mcount-cc": build(program, ours),
            "clang -pg, our runtime": build(program, [*clang, "-pg"], ours),
        }
        commands: dict[str, Command] = {
            way: [path, *program.arguments] for way, path in built.items()
        }
        times = Timings([commands] * 11)
        for way in "mcount-cc", "clang -pg, our runtime":
            share = times.added(way, "plain") / times.added("glibc", "plain")
            ratio = times.ratio(way, "plain")
            yield [f"i386, {program.name}, {way}", f"{ratio:.2f} ({share:.0%})"]


def text_size(objects: list[Path]) -> int:
    listing = output(["size", "-A", *objects]).splitlines()
    return sum(int(line.split()[1]) for line in listing if line.startswith(".text"))


def compiling() -> Rows:
    programs = [lua(), sqlite(), Program("regex", [WORKLOADS / "regex.cpp"])]
    for level, program in itertools.product(["-O2", "-O0"], programs):
        with tempfile.TemporaryDirectory(dir=SCRATCH) as name:
            commands: dict[str, Command] = {}
            for way, compiler in COMPILERS.items():
                Path(name, way).mkdir()
                flags = [level, "-w", "-c", *program.flags, *program.sources]
                commands[way] = ["env", "-C", Path(name, way), *compiler, *flags]
            time = Timings([commands] * 7).ratio("profiled", "plain")
            sizes = {way: text_size([*Path(name, way).iterdir()]) for way in commands}
        size = sizes["profiled"] / sizes["plain"]
        yield [f"machine code, {program.name} {level}", f"{size - 1:+.1%}"]
        yield [f"compile time, {program.name} {level}", f"{time - 1:+.1%}"]


def wrapper() -> Rows:
    source = WORKLOADS / "main.c"
    steps: dict[str, Command] = {"compile": ["-c"], "link": [WORKLOADS / "fib.c"]}
    for step, flags in steps.items():
        # With -### nothing is compiled, so the difference is mcount-cc's own.
        quiet = ["sh", "-c", '"$@" 2>/dev/null', "sh"]
        commands: dict[str, Command] = {
            way: [*quiet, *compiler, "-###", source, *flags]
            for way, compiler in COMPILERS.items()
        }
        added = Timings([commands] * 101).added("profiled", "plain")
        yield [f"mcount-cc itself, in a {step}", f"{added * 1e3:+.1f} ms"]


PARTS: dict[str, Callable[[], Rows]] = {
    "start": start_and_threads,
    "libraries": libraries,
    "arcs": new_arcs,
    "calls": per_call,
    "i386": i386,
    "compiling": compiling,
    "wrapper": wrapper,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parts = parser.parse_args().parts
    SCRATCH.mkdir(parents=True, exist_ok=True)
    rows = [row for part in parts for row in PARTS[part]()]
    print_table([["what", "over plain clang"], *rows])


if __name__ == "__main__":
    main()
