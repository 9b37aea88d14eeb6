"""What the benchmarks share: programs to measure, building them, timing them."""

import hashlib
import os
import resource
import statistics
import subprocess
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Generic, Hashable, Mapping, Sequence, TypeVar, Union

ROOT = Path(__file__).resolve().parent.parent
WORKLOADS = ROOT / "benchmarks" / "workloads"
SCRATCH = ROOT / "build" / "benchmarks"
TREE = ROOT / "build" / "22"
CLANG = "clang-22"
MCOUNT_CC = TREE / "bin" / "mcount-cc"
MCOUNT_REPORT = TREE / "bin" / "mcount-report"

Word = Union[str, Path]
Command = Sequence[Word]
Key = TypeVar("Key", bound=Hashable)


def output(command: Command, cwd: Path = ROOT) -> str:
    """Runs a command that must succeed, and returns what it prints."""
    done = subprocess.run(
        command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True
    )
    return done.stdout


def debian_source(package: str) -> Path:
    return Path(output([ROOT / "utils" / "debian-source", package]).strip())


@dataclass(frozen=True)
class Program:
    name: str
    sources: Sequence[Path]
    arguments: Command = ()
    flags: Command = ()
    libraries: Command = ()
    # These go into a shared library that the program links.
    library_sources: Sequence[Path] = field(default_factory=list)


def lua(shared: bool = False) -> Program:
    source = debian_source("lua5.4") / "src"
    # Debian's build generates this header.
    (source / "lua5.4-deb-multiarch.h").write_text('#define DEB_HOST_MULTIARCH ""\n')
    main = source / "lua.c"
    core = sorted({*source.glob("*.c")} - {main, source / "luac.c"})
    return Program(
        name="lua-shared" if shared else "lua",
        sources=[main] if shared else [main, *core],
        library_sources=core if shared else [],
        arguments=[WORKLOADS / "mixed.lua"],
        # Fixed seeds make runs repeat.
        flags=["-DLUA_USE_POSIX", "-Dluai_makeseed(L)=1", "-Dl_randomizePivot()=1"],
        libraries=["-lm"],
    )


def sqlite() -> Program:
    """SQLite's amalgamation under its own benchmark, speedtest1."""
    source = debian_source("sqlite3")
    folder = SCRATCH / "amalgamation"
    if not (folder / "sqlite3.c").exists():
        folder.mkdir(parents=True, exist_ok=True)
        output([source / "configure", "--disable-tcl"], cwd=folder)
        output(["make", "sqlite3.c"], cwd=folder)
    return Program(
        name="sqlite",
        sources=[folder / "sqlite3.c", source / "test" / "speedtest1.c"],
        arguments=["--size", "25", ":memory:"],
        flags=[f"-I{folder}", "-DSQLITE_OMIT_LOAD_EXTENSION"],
        libraries=["-lm", "-pthread"],
    )


def _make(command: Command, inputs: Sequence[Path], suffix: str) -> Path:
    """Runs a compiler, unless it has run on the same inputs before."""
    if command[0] == MCOUNT_CC:
        inputs = [*inputs, MCOUNT_CC, TREE / "lib" / "InstrumentMcount.so"]
    stamps = [path.stat().st_mtime_ns for path in inputs]
    digest = hashlib.sha256(repr((command, stamps)).encode()).hexdigest()[:20]
    result = SCRATCH / "cache" / (digest + suffix)
    if not result.exists():
        result.parent.mkdir(parents=True, exist_ok=True)
        output([*command, "-o", result])
    return result


def build(
    program: Program, compiler: Command, linker: Command = (), host: Command = ()
) -> Path:
    """Returns the executable. compiler, linker and host are commands with their
    flags. host, if given, builds all but the program's library."""
    runtime = sorted((ROOT / "runtime").rglob("*.*"))

    def link(cc: Command, sources: Sequence[Path], tail: Command, name: str) -> Path:
        pic = ["-fPIC"] if "-shared" in tail else []

        def compile_one(source: Path) -> Path:
            command: Command = [*cc, "-w", *pic, *program.flags, "-c", source]
            return _make(command, [source], ".o")

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_one, sources))
        command = [*(linker or cc), *objects, *tail, *program.libraries]
        return _make(command, [*objects, *runtime], name)

    shared = []
    if program.library_sources:
        shared = [link(compiler, program.library_sources, ["-shared"], ".so")]
    return link(host or compiler, program.sources, shared, "-" + program.name)


def cpu_time(command: Command) -> float:
    """Seconds of user and system time for one run, in an empty folder."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    with tempfile.TemporaryDirectory(dir=SCRATCH) as folder:
        before = used()
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL)
        return used() - before


class Timings(Generic[Key]):
    """Commands that have been run in turns. The machine's speed drifts, so times
    are compared within each round, and the result is the median of the rounds."""

    def __init__(self, rounds: Sequence[Mapping[Key, Command]]) -> None:
        self.rounds = [{key: cpu_time(r[key]) for key in r} for r in rounds]

    def median(self, figure: Callable[[Mapping[Key, float]], float]) -> float:
        return statistics.median(map(figure, self.rounds))

    def ratio(self, key: Key, base: Key) -> float:
        return self.median(lambda times: times[key] / times[base])

    def added(self, key: Key, base: Key) -> float:
        return self.median(lambda times: times[key] - times[base])


def run_and_count(executable: Path, arguments: Command) -> tuple[str, Counter[str]]:
    """What a profiled program prints, and how often each function is called."""
    calls: Counter[str] = Counter()
    with tempfile.TemporaryDirectory(dir=SCRATCH) as name:
        printed = output([executable, *arguments], cwd=Path(name))
        report: Command = [MCOUNT_REPORT, "--format=arcs", "--no-demangle", executable]
        for line in output(report, cwd=Path(name)).splitlines():
            _, callee, count = line.split("\t")
            calls[callee] += int(count)
    return printed, calls


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """Prints Markdown; the first row is the heading."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    rule = ["-" * width for width in widths]
    for row in [rows[0], rule, *rows[1:]]:
        cells = (cell.ljust(width) for cell, width in zip(row, widths))
        print("|", " | ".join(cells), "|", flush=True)
