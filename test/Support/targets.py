"""The targets that tests run on, and how to build for and run on each."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional


@dataclass(frozen=True)
class Architecture:
    name: str
    qemu: Optional[str]  # None: an x86-64 host runs it.
    glibc: str
    musl: Optional[str] = None
    android: Optional[str] = None
    flags: str = ""


# fmt: off
ARCHITECTURES = [
    Architecture("x86_64", None, "x86_64-linux-gnu",
                 "x86_64-linux-musl", "x86_64-linux-android21"),
    Architecture("i386", None, "i686-linux-gnu",
                 "i386-linux-musl", "i686-linux-android21"),
    Architecture("aarch64", "aarch64", "aarch64-linux-gnu",
                 "aarch64-linux-musl", "aarch64-linux-android21"),
    Architecture("armel", "arm", "arm-linux-gnueabi"),
    Architecture("armhf", "arm", "arm-linux-gnueabihf",
                 "armv7-linux-musleabihf", flags="-marm"),
    Architecture("thumb", "arm", "arm-linux-gnueabihf",
                 "armv7-linux-musleabihf", "armv7a-linux-androideabi21",
                 flags="-mthumb"),
    Architecture("s390x", "s390x", "s390x-linux-gnu", "s390x-linux-musl"),
    Architecture("ppc", "ppc", "powerpc-linux-gnu"),
    Architecture("ppc64", "ppc64", "powerpc64-linux-gnu"),
    Architecture("ppc64le", "ppc64le", "powerpc64le-linux-gnu",
                 "powerpc64le-linux-musl"),
    Architecture("riscv64", "riscv64", "riscv64-linux-gnu",
                 "riscv64-linux-musl", "riscv64-linux-android35"),
    Architecture("loongarch64", "loongarch64", "loongarch64-linux-gnu"),
    Architecture("mipsel", "mipsel", "mipsel-linux-gnu", "mipsel-linux-musl"),
    Architecture("mips64el", "mips64el", "mips64el-linux-gnuabi64",
                 "mips64el-linux-muslabi64"),
    Architecture("sparc64", "sparc64", "sparc64-linux-gnu"),
]
# fmt: on

# Android requires these extensions, which qemu's default CPU lacks.
ANDROID_RISCV_CPU = "-cpu rv64,v=true,vext_spec=v1.0,zba=true,zbb=true,zbs=true"


@dataclass(frozen=True)
class Target:
    """An architecture and a C library. The strings are shell text."""

    name: str
    available: bool
    # What a TARGETS or REQUIRES line can ask of the target.
    traits: frozenset[str]
    # Each key K becomes the substitutions %{K} and %{K:NAME}.
    tools: dict[str, str]


def _target(
    arch: Architecture,
    libc: str,
    triple: str,
    root: Path,
    *,
    present: bool,
    compile_flags: str = "",
    link_flags: str = "",
    qemu_folder: Optional[Path] = None,
    qemu_flags: str = "",
    dynamic: bool = True,
) -> Target:
    traits = {arch.name, libc, "qemu" if arch.qemu else "native"}
    if dynamic:
        traits.add("dynamic")
    run = "env"
    if arch.qemu:
        qemu = shutil.which(f"qemu-{arch.qemu}", path=qemu_folder)
        present = present and qemu is not None
        run = f"env '{qemu}' {qemu_flags} -L '{root}'"
    elif triple != "x86_64-linux-gnu":
        link_flags += f" --dyld-prefix='{root}'"
        if libc != "musl":
            folders = ["lib", "system/lib64", "system/lib"]
            path = ":".join(str(root / folder) for folder in folders)
            run = f"env LD_LIBRARY_PATH='{path}'"
    if link_flags:
        link_flags = (
            f"--start-no-unused-arguments {link_flags} --end-no-unused-arguments"
        )
    # Debian 12 has no binutils for LoongArch, but any gprof reads the symbols
    # of a foreign ELF file.
    gprof = "gprof" if arch.name == "loongarch64" else f"{arch.glibc}-gprof"
    gcc = f"{arch.glibc}-gcc"
    if libc == "glibc" and shutil.which(gcc):
        traits.add("gcc")
    # lld cannot link Debian's libraries for these. The rest avoid GNU ld, whose
    # version 2.40 crashes on ARM when it loads LLVM's LTO plugin.
    needs_gnu_ld = arch.name in ("ppc", "ppc64", "sparc64", "mipsel", "mips64el")
    arcs = Path(__file__).with_name("arcs.awk")
    return Target(
        name=f"{arch.name}-{libc}",
        available=present and shutil.which(gprof) is not None,
        traits=frozenset(traits),
        tools={
            "flags": f"--target={triple} {arch.flags} {compile_flags} {link_flags}",
            "lto-linker": "" if needs_gnu_ld else "-fuse-ld=lld",
            "run": run,
            "gprof": gprof,
            "arcs": f"awk -f '{arcs}' {gprof}",
            "gcc": f"{gcc} {arch.flags}",
            "triple": triple,
            "sysroot": f"'{root}'",
        },
    )


def _glibc(arch: Architecture, sysroots: Path) -> Target:
    if arch.name == "loongarch64":
        root = sysroots / arch.glibc
        return _target(
            arch,
            "glibc",
            arch.glibc,
            root,
            present=root.is_dir(),
            compile_flags=f"--sysroot='{root}'",
            link_flags="-fuse-ld=lld",
            qemu_folder=root / "bin",
        )
    present = shutil.which(f"{arch.glibc}-gcc") is not None
    return _target(arch, "glibc", arch.glibc, Path("/usr", arch.glibc), present=present)


def _musl(arch: Architecture, triple: str, sysroots: Path, llvm_major: int) -> Target:
    root = sysroots / triple
    if llvm_major == 19:
        triple = triple.removesuffix("abi64")  # It knows n64 only as the default.
    linker = f"--ld-path={arch.glibc}-ld" if "mips" in triple else "-fuse-ld=lld"
    return _target(
        arch,
        "musl",
        triple,
        root,
        present=root.is_dir(),
        compile_flags=f"--sysroot='{root}'",
        link_flags=f"{linker} -static-libgcc",
    )


def _android(arch: Architecture, triple: str) -> Target:
    """MCOUNT_ANDROID_SYSROOT is an NDK's sysroot, with the NDK's builtins beside
    it. Dynamic programs also need a device's loader and libraries, under
    system/TRIPLE/system."""
    sysroot = Path(os.environ.get("MCOUNT_ANDROID_SYSROOT", "/nonexistent"))
    folder = triple.rstrip("0123456789").replace("armv7a", "arm")
    root = sysroot / "system" / folder
    flags = f"--sysroot='{sysroot}'"
    for resources in sysroot.parent.glob("lib*/clang/*"):
        flags += f" -resource-dir='{resources}'"
    if arch.name == "thumb":
        flags += " -mfloat-abi=softfp"
    return _target(
        arch,
        "android",
        triple,
        root,
        present=(sysroot / "usr/lib" / folder).is_dir(),
        compile_flags=flags,
        link_flags="-fuse-ld=lld -rtlib=compiler-rt",
        qemu_flags=ANDROID_RISCV_CPU if arch.name == "riscv64" else "",
        dynamic=(root / "system/bin").is_dir(),
    )


def all_targets(sysroots: Path, llvm_major: int) -> Iterator[Target]:
    """Every target, whether or not this machine has what it needs."""
    for arch in ARCHITECTURES:
        yield _glibc(arch, sysroots)
        if arch.musl:
            yield _musl(arch, arch.musl, sysroots, llvm_major)
        if arch.android:
            yield _android(arch, arch.android)
