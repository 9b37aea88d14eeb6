#!/usr/bin/env python3
"""Compares mcount-report with GNU gprof on real programs built by GCC.

gprof has three errors, so each program is built twice: plainly, and as a control
on which none of them can happen.

- It drops symbols such as f.isra.0 and f.cold. The control has them renamed, and
  no cold parts.
- It believes glibc's rounded caller addresses. In the control, no call lies near
  the start of a function.
- It misplaces the bins unless the code's size is a multiple of 16. The control's
  is.

On the control the two tools must agree in every count and time. On the plain
build mcount-report must give the control's counts.
"""

import re
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

import harness
from harness import MCOUNT_REPORT, SCRATCH, Command, Program, output

TARGETS: dict[str, Command] = {
    "x86_64-linux-gnu": [],
    "s390x-linux-gnu": ["qemu-s390x", "-L", "/usr/s390x-linux-gnu"],
    "arm-linux-gnueabihf": ["qemu-arm", "-L", "/usr/arm-linux-gnueabihf"],
}
# Folded functions have several names, of which the tools may show either.
FLAGS = ["-O2", "-pg", "-fno-ipa-icf"]
CONTROL_FLAGS = ["-fno-reorder-blocks-and-partition", "-fpatchable-function-entry=16"]
# glibc profiles up to etext. The linker puts this section after .text.
ALIGNED_END = """
.section .note.GNU-stack, "", %progbits
.section .aligned_end, "ax"
.balign 16
.globl etext
etext: .skip 16
"""
NAME = r"(\S+)(?: <cycle \d+>)? [\[(]\d+[\])]$"
CALLER = re.compile(r"\s+(?:[\d.]+\s+[\d.]+\s+)?(\d+)(?:/\d+)?\s+" + NAME)
ENTRY = re.compile(r"\[\d+\]\s+\S+\s+(\S+)\s+(\S+)\s+[\d+]*\s+" + NAME)


@dataclass
class Listing:
    arcs: Counter[tuple[str, str]]
    # Hundredths of a second, by function and "self" or "children".
    times: Counter[tuple[str, str]]


def read(command: Command, folder: Path) -> Listing:
    result = Listing(Counter(), Counter())
    text = output([*command, "-b", "-q", "program", "gmon.out"], cwd=folder)
    for block in text.split("-" * 47):
        callers: list[tuple[str, ...]] = []
        for line in block.splitlines():
            if entry := ENTRY.match(line):
                name = entry[3].replace(".", "_")
                result.times[name, "self"] += round(float(entry[1]) * 100)
                result.times[name, "children"] += round(float(entry[2]) * 100)
                for count, caller in callers:
                    result.arcs[caller.replace(".", "_"), name] += int(count)
                break
            if match := CALLER.match(line):
                callers.append(match.groups())
    # The PLT has no symbols, and gprof charges its time to _init.
    del result.times["_init", "self"], result.times["<program>", "self"]
    return result


def profile(program: Program, target: str, control: bool) -> tuple[Listing, Listing]:
    """What gprof and mcount-report make of one run."""
    end = SCRATCH / "aligned-end.s"
    end.write_text(ALIGNED_END)
    compiler = [f"{target}-gcc", *FLAGS, *CONTROL_FLAGS * control]
    padded = replace(program, libraries=[*[end] * control, *program.libraries])
    built = harness.build(padded, compiler)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as name:
        folder = Path(name)
        dotted = re.findall(r" t (\w+\.\S+)", output([f"{target}-nm", built]))
        renames = [f"--redefine-sym={s}={s.replace('.', '_')}" for s in set(dotted)]
        output([f"{target}-objcopy", *renames * control, built, "program"], folder)
        run = [*TARGETS[target], "./program", *program.arguments]
        subprocess.run(run, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return read([f"{target}-gprof"], folder), read([MCOUNT_REPORT], folder)


def differing(
    a: Counter[tuple[str, str]], b: Counter[tuple[str, str]], slack: int = 0
) -> int:
    return sum(abs(a[key] - b[key]) > slack for key in {*a, *b})


def programs() -> list[Program]:
    lua = harness.lua()
    bzip2, zlib = map(harness.debian_source, ["bzip2", "zlib"])
    parts = "blocksort bzip2 bzlib compress crctable decompress huffman randtable"
    text = SCRATCH / "to-compress"
    text.write_bytes(b"".join(source.read_bytes() for source in lua.sources) * 4)
    compress: Command = ["-c", text]
    return [
        replace(
            lua,
            arguments=[harness.WORKLOADS / "feedback-test.lua"],
            # A larger string cache would make the calls depend on addresses.
            flags=[*lua.flags, "-DSTRCACHE_N=1", "-DSTRCACHE_M=1"],
        ),
        Program("bzip2", [bzip2 / f"{part}.c" for part in parts.split()], compress),
        Program(
            "zlib",
            [*sorted(zlib.glob("*.c")), zlib / "test" / "minigzip.c"],
            compress,
            flags=[f"-I{zlib}", "-DHAVE_UNISTD_H"],
        ),
    ]


def main() -> int:
    SCRATCH.mkdir(parents=True, exist_ok=True)
    rows = [
        ["Program", "Target", "Arcs", "Control: arcs differing"]
        + ["Control: times differing", "Plain: wrong in gprof", "Plain: wrong in ours"]
    ]
    faults = 0
    for program in programs():
        for target in TARGETS:
            truth, control = profile(program, target, control=True)
            gprof, ours = profile(program, target, control=False)
            assert truth.arcs and +truth.times, "the profile is empty"
            # Half a hundredth may be rounded either way.
            figures = [
                len(truth.arcs),
                differing(truth.arcs, control.arcs),
                differing(truth.times, control.times, slack=1),
                differing(truth.arcs, gprof.arcs),
                differing(truth.arcs, ours.arcs),
            ]
            print(program.name, target, *figures, file=sys.stderr)
            faults += figures[1] + figures[2] + figures[4]
            rows.append([program.name, target, *map(str, figures)])
    harness.print_table(rows)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main())
