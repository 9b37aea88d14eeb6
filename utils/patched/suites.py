"""Runs upstream's lit tests, from the patched tree, on the stock or patched tools."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from .series import Failure, Release


class Verdict(NamedTuple):
    code: str
    log: str

    @property
    def failed(self) -> bool:
        return self.code not in ("PASS", "XFAIL", "UNSUPPORTED")


def site_config(release: Release, project: str, folder: Path) -> str:
    """Fills in upstream's template as CMake would. What is not named here is off."""
    (triple,) = release.llvm_config("--host-target")
    values = {
        "LIT_SITE_CFG_IN_HEADER": "import os\npath = str",
        "LLVM_HOST_TRIPLE": triple,
        "LLVM_TARGET_TRIPLE": triple,
        "LLVM_SOURCE_DIR": release.tree / "llvm",
        "CLANG_SOURCE_DIR": release.tree / "clang",
        "LLVM_BINARY_DIR": folder / "llvm",
        "CLANG_BINARY_DIR": folder / "clang",
        "LLVM_TOOLS_DIR": folder / "bin",
        "CURRENT_TOOLS_DIR": folder / "bin",
        "LLVM_VERSION_MAJOR": release.major,
        "TARGETS_TO_BUILD": " ".join(release.llvm_config("--targets-built")),
        "HOST_OS": "Linux",
        "Python3_EXECUTABLE": sys.executable,
        "LLVM_ENABLE_ZLIB": 1,
        "LLVM_ENABLE_ZSTD": 1,
        "LLVM_ENABLE_THREADS": 1,
        "CLANG_DEFAULT_PIE_ON_LINUX": 1,
    }
    template = (release.tree / project / "test/lit.site.cfg.py.in").read_text()
    text = re.sub(r"@(\w+)@", lambda m: str(values.get(m[1], m[0])), template)
    return re.sub(r"@\w+@", "", re.sub(r"= @\w+@$", "= 0", text, flags=re.MULTILINE))


def hide_runtimes(release: Release, folder: Path) -> None:
    """Gives the patched clang the stock resource folder. Our runtimes in its own
    add a -L to link lines, which upstream's tests do not expect."""
    clang, clangxx = folder / "bin/clang", folder / "bin/clang++"
    clang.unlink()
    clangxx.unlink()
    shutil.copy(release.prefix / "bin/clang", clang)
    clangxx.symlink_to("clang")
    (folder / "lib").mkdir()
    for library in [*release.prefix.glob("lib/*.so*"), release.stock / "lib/clang"]:
        (folder / "lib" / library.name).symlink_to(library)


def prepare(release: Release, folder: Path, prefixes: list[Path]) -> None:
    """Makes what lit takes for a build folder. Later prefixes' tools win."""
    (folder / "bin").mkdir(parents=True)
    tools = {tool.name: tool for prefix in prefixes for tool in prefix.glob("bin/*")}
    for name, tool in tools.items():
        (folder / "bin" / name).symlink_to(tool)
    if release.prefix in prefixes:
        hide_runtimes(release, folder)
    for project in ("llvm", "clang"):
        site = folder / project / "test/lit.site.cfg.py"
        site.parent.mkdir(parents=True)
        site.write_text(site_config(release, project, folder))


def run(
    release: Release, tests: list[str], jobs: int, *, patched: bool
) -> dict[str, Verdict]:
    """Returns lit's verdict on each test, by its path in llvm-project."""
    if not tests:
        return {}
    if not (release.prefix / "bin/llc").exists():
        raise Failure(f"run 'utils/patched-compiler {release.major}' first")

    with tempfile.TemporaryDirectory(dir=release.work) as scratch:
        folder, report = Path(scratch), Path(scratch, "report.json")
        prepare(release, folder, [release.stock] + [release.prefix] * patched)
        lit = release.tree / "llvm/utils/lit/lit.py"
        command = [sys.executable, "-B", str(lit), "-s", f"-j{jobs}", f"-o{report}"]
        # Failures are expected here, and lit's notes are about tools we do not need.
        quiet = subprocess.PIPE
        paths = [str(folder / test) for test in tests]
        done = subprocess.run(command + paths, stdout=quiet, stderr=quiet, text=True)
        if not report.exists():
            raise Failure(f"lit did not run:\n{done.stderr}")
        results = json.loads(report.read_text())["tests"]

    verdicts = {}
    for result in results:
        project, name = result["name"].split(" :: ")
        verdicts[f"{project.lower()}/test/{name}"] = Verdict(
            result["code"], result.get("output", "")
        )
    return verdicts
