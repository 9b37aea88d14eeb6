"""Plans libclang_rt.mcount.a, in the resource folder, for each target at hand."""

from pathlib import Path

from .ninja import NinjaFile
from .series import ROOT, Release, output

RULES = """
rule runtime
  command = $script $out $cc $flags
  description = Building the runtime for $triple
"""


def target_flags() -> list[list[str]]:
    """The host, Debian's cross-compiling glibc packages and our sysroots."""
    cross = [h.parents[1].name for h in Path("/usr").glob("*-linux-*/include/stdio.h")]
    # Clang's own name for the host differs from the one that users type.
    host = output("gcc", "-dumpmachine")
    flags: list[list[str]] = [[]]
    flags += [[f"--target={triple}"] for triple in sorted({host, *cross})]
    for libraries in sorted(ROOT.glob("build/sysroots/*-linux-*/usr")):
        sysroot = libraries.parent
        flags.append([f"--target={sysroot.name}", f"--sysroot={sysroot}"])
    return flags


def plan_runtimes(release: Release) -> NinjaFile:
    clang = release.stock / "bin/clang"
    plan = NinjaFile(f"script = {ROOT}/runtime/build\ncc = {clang}" + RULES)
    files = [*ROOT.glob("runtime/**/*"), *ROOT.glob("include/mcount/*.h")]
    sources = sorted(str(file) for file in files if file.is_file())
    by_triple = {output(clang, *f, "-print-target-triple"): f for f in target_flags()}
    for triple, flags in by_triple.items():
        folder = release.prefix / "lib/clang" / release.major / "lib" / triple
        archive = f"{folder}/libclang_rt.mcount.a"
        plan.add(archive, "runtime", sources, flags=" ".join(flags), triple=triple)
    return plan
