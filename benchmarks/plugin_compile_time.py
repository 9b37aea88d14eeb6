#!/usr/bin/env python3
"""Prints what the plugin adds to the CPU time of compiling SQLite with -pg."""

import argparse

from harness import CLANG, TREE, Command, median_times, sqlite


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--levels", nargs="+", default=["O0", "O2"])
    parser.add_argument(
        "--targets", nargs="+", default=["x86_64-linux-gnu", "s390x-linux-gnu"]
    )
    args = parser.parse_args()

    source = sqlite().sources[0]
    plugin = f"-fpass-plugin={TREE / 'lib' / 'InstrumentMcount.so'}"
    for target in args.targets:
        for level in args.levels:
            stock: Command = [CLANG, f"--target={target}", f"-{level}", "-pg", "-w"]
            stock = [*stock, "-c", source]
            times = median_times({False: stock, True: [*stock, plugin]}, args.runs)
            print(f"{target} -{level}: {times[True] / times[False]:.3f}x", flush=True)


if __name__ == "__main__":
    main()
