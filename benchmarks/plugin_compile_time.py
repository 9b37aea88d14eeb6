#!/usr/bin/env python3
"""Prints what the plugin adds to compiling SQLite with -pg.

It counts clang's instructions under valgrind, since the difference is smaller
than the noise in a time.
"""

import argparse

from harness import CLANG, SCRATCH, TREE, Command, output, sqlite


def instructions(command: Command) -> int:
    counts = SCRATCH / "cachegrind.out"
    valgrind = ["valgrind", "-q", "--tool=cachegrind", "--cache-sim=no"]
    output([*valgrind, f"--cachegrind-out-file={counts}", *command], cwd=SCRATCH)
    return int(counts.read_text().rpartition("summary:")[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="a triple, such as s390x-linux-gnu")
    parser.add_argument("level", choices=["O0", "O1", "O2"])
    args = parser.parse_args()

    flags = [f"--target={args.target}", f"-{args.level}", "-pg", "-w", "-c"]
    stock: Command = [CLANG, *flags, sqlite().sources[0]]
    plugin = f"-fpass-plugin={TREE / 'lib' / 'InstrumentMcount.so'}"
    print(f"{instructions([*stock, plugin]) / instructions(stock) - 1:+.2%}")


if __name__ == "__main__":
    main()
