"""Works out which of Debian's object files a series makes stale."""

import functools
import os
import re
from collections import defaultdict
from pathlib import Path

from .series import Failure, Release

# For each TableGen input that a series may change: the header it becomes, and how.
CLANG_TABLES = {
    "clang/include/clang/Options/Options.td": (
        "clang/Options/Options.inc",
        "llvm-tblgen -gen-opt-parser-defs src/clang/include/clang/Options/Options.td",
    ),
    "clang/include/clang/Basic/DiagnosticDriverKinds.td": (
        "clang/Basic/DiagnosticDriverKinds.inc",
        "clang-tblgen -gen-clang-diags-defs -clang-component=Driver "
        "-Isrc/clang/include/clang/Basic src/clang/include/clang/Basic/Diagnostic.td",
    ),
}
CXX_SUFFIXES = (".cpp", ".h", ".def", ".inc")
INCLUDE = re.compile(rb'^ *# *include *"([^"]+)"', re.MULTILINE)
LIBRARY = re.compile(r"add_(llvm_target|llvm_component_library|clang_library)\((\w+)")


@functools.cache
def home_of(folder: Path) -> tuple[Path, str]:
    """The top folder and the name of the library that a folder's sources go into."""
    lists = folder / "CMakeLists.txt"
    if lists.exists() and (match := LIBRARY.search(lists.read_text())):
        return folder, ("LLVM" if match[1] == "llvm_target" else "") + match[2]
    return home_of(folder.parent)


class IncludeGraph:
    """Who includes each header. Generated headers are known by their #include name."""

    def __init__(self, tree: Path) -> None:
        public = list(tree.glob("*/include"))

        @functools.cache
        def find(name: str, folder: Path) -> Path:
            search = [folder, *folder.parents[:2], *public]
            return next((f / name for f in search if (f / name).exists()), Path(name))

        self.includers = defaultdict(list)
        for file in [*tree.glob("*/lib/**/*.*"), *tree.glob("*/include/**/*.*")]:
            if file.suffix in CXX_SUFFIXES:
                for name in INCLUDE.findall(file.read_bytes()):
                    header = os.path.normpath(find(name.decode(), file.parent))
                    self.includers[Path(header)].append(file)
        # One generated header includes another, and neither is in the tree.
        driver = "clang/Basic/DiagnosticDriver{}.inc".format
        self.includers[Path(driver("Kinds"))].append(Path(driver("Interface")))

    def sources_using(self, header: str | Path) -> set[Path]:
        seen: set[Path] = set()
        pending = [Path(header)]
        while pending:
            users = set(self.includers[pending.pop()]) - seen
            seen |= users
            pending += users
        return {file for file in seen if file.suffix == ".cpp"}


def stale_sources(release: Release, graph: IncludeGraph) -> dict[str, list[Path]]:
    """The sources to recompile, by the name of their library."""
    stale = set()
    for name in release.files:
        file = release.tree / name
        if name in CLANG_TABLES:
            stale |= graph.sources_using(CLANG_TABLES[name][0])
        elif file.suffix == ".td":
            raise Failure(f"{name} needs a TableGen rule in {__file__}")
        elif file.suffix in CXX_SUFFIXES and name.split("/")[1] in ("lib", "include"):
            stale |= {file} if file.suffix == ".cpp" else graph.sources_using(file)

    # An archive knows its members by base name, so namesakes are replaced together.
    libraries: dict[str, set[Path]] = defaultdict(set)
    for file in stale:
        folder, library = home = home_of(file.parent)
        namesakes = folder.rglob(file.name)
        libraries[library] |= {n for n in namesakes if home_of(n.parent) == home}
    return {library: sorted(files) for library, files in libraries.items()}
