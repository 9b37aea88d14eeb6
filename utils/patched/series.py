"""The patch series of one LLVM release, and source trees that carry them."""

import hashlib
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The upstream release that each series is written against.
VERSIONS = {"22": "22.1.8", "19": "19.1.7"}


class Failure(Exception):
    """A problem that the user can act on, given the message alone."""


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def files_of(patch: Path) -> list[str]:
    return re.findall(r"^diff --git a/(\S+) ", patch.read_text(), re.MULTILINE)


def apply(patch: Path, tree: Path, description: str) -> None:
    # Without a repository of its own, git would take paths as relative to ours.
    command = ["git", "--git-dir=/dev/null", "apply", "--whitespace=error", str(patch)]
    if subprocess.run(command, cwd=tree).returncode:
        raise Failure(f"{patch.relative_to(ROOT)} does not apply to {description}")


@dataclass
class Release:
    major: str

    def __post_init__(self) -> None:
        if self.major not in VERSIONS:
            known = " and ".join(VERSIONS)
            raise Failure(f"no series for LLVM '{self.major}', only for {known}")
        self.version = VERSIONS[self.major]
        self.stock = Path(f"/usr/lib/llvm-{self.major}")
        self.prefix = ROOT / "build" / self.major / "patched"
        self.work = ROOT / "build" / self.major / "patched-work"
        self.tree = self.work / "src"
        self.series = [
            sorted(folder.glob("*.patch"))
            for project in ("llvm", "clang")
            for folder in ROOT.glob(f"{project}-patches/{self.major}")
        ]
        self.patches = [patch for series in self.series for patch in series]
        self.files = sorted({name for p in self.patches for name in files_of(p)})

    def llvm_config(self, *options: str) -> list[str]:
        return output(self.stock / "bin/llvm-config", *options).split()

    def debian_source(self) -> Path:
        """Debian's tree, which must be the one the installed archives came from."""
        package = f"llvm-toolchain-{self.major}"
        source = Path(output(ROOT / "utils/debian-source", package))
        installed = output("dpkg-query", "-Wf${Version}", f"llvm-{self.major}-dev")
        if not installed.startswith(f"1:{self.version}-"):
            raise Failure(f"the series needs LLVM {self.version}, not {installed}")
        unpacked = (source / "debian/changelog").read_text().split()[1].strip("()")
        if unpacked != installed:
            raise Failure(
                f"{source} is version {unpacked} but {installed} is installed; "
                "upgrade the LLVM packages and remove that folder"
            )
        return source

    def check_pristine(self, source: Path) -> None:
        """Applies each series, on its own, to its files as upstream released them."""
        # quilt keeps what a file was before each of Debian's patches.
        applied = (source / ".pc/applied-patches").read_text().split()
        layers = [source / ".pc" / name for name in applied] + [source]
        for series in self.series:
            with tempfile.TemporaryDirectory() as scratch:
                for name in self.files:
                    copies = [top / name for top in layers if (top / name).exists()]
                    if copies:
                        Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                        shutil.copy(copies[0], Path(scratch, name))
                for patch in series:
                    apply(patch, Path(scratch), f"pristine LLVM {self.version}")
            folder = series[0].parent.relative_to(ROOT)
            print(f"{folder}: applies cleanly to pristine {self.version}", flush=True)

    def make_tree(self, source: Path) -> None:
        """Puts the series on top of Debian's patches, which the archives have too."""
        # Ninja goes by time stamps. It cannot see that Debian's release has changed or
        # that a file is no longer patched, so those start the work afresh.
        record = self.work / "contents"
        contents = [(source / "debian/changelog").read_text().split()[1], *self.files]
        if not record.exists() or set(record.read_text().split()) - set(contents):
            shutil.rmtree(self.work, ignore_errors=True)
        files = filter(Path.exists, (self.tree / name for name in self.files))
        before = {file: (file.read_bytes(), file.stat().st_mtime_ns) for file in files}

        shutil.rmtree(self.tree, ignore_errors=True)
        self.tree.mkdir(parents=True)
        record.write_text("\n".join(contents))
        # git replaces a file that it patches, so the hard links are safe.
        folders = [source / "llvm", source / "clang"]
        subprocess.run(["cp", "-al", *folders, self.tree], check=True)
        for patch in self.patches:
            apply(patch, self.tree, f"Debian's LLVM {self.version}")
        for file, (text, time) in before.items():
            if file.read_bytes() == text:
                os.utime(file, ns=(time, time))

    def fingerprint(self, source: Path) -> str:
        """Changes when the tree or the plan for building it has to be made again."""
        scripts = sorted(Path(__file__).parent.glob("*.py"))
        inputs = [source / "debian/changelog", *self.patches, *scripts]
        return hashlib.sha256(b"".join(p.read_bytes() for p in inputs)).hexdigest()
