"""Plans a patched compiler: stale objects recompiled, the rest from Debian's archives.

The shared libraries keep their names and symbol versions, so Debian's llc, opt, lld
and LLVMgold run the patched code once they are copied beside them.
"""

import re
from pathlib import Path

from .ninja import NinjaFile
from .series import Release, output
from .stale import CLANG_TABLES, LIBRARY, IncludeGraph, home_of, stale_sources

RULES = """
rule tablegen
  command = $stock/bin/$generator -Isrc/llvm/include --write-if-changed -o $out
  description = Generating $out
  restat = true
rule compile
  command = $cxx $flags -Igenerated -Isrc/llvm/include -Isrc/clang/include $cxxflags $
    -DNDEBUG -fPIC -fno-semantic-interposition -fvisibility-inlines-hidden $
    -MD -MF $out.d -c $in -o $out
  description = Compiling $in
  depfile = $out.d
  deps = gcc
rule prune
  command = cp $in $out && $stock/bin/llvm-ar d $out $members
  description = Removing stale members from $out
rule link
  command = $cxx -fuse-ld=lld -Wl,-z,defs,-rpath,'$$ORIGIN/../lib' -o $out $
    -Wl,--whole-archive $in -Wl,--no-whole-archive $flags
  description = Linking $out
rule copy
  command = cp $in $out
  description = Copying $out
rule symlink
  command = ln -sfn $target $out
  description = Naming $out
"""
# Debian does not install this header. AsmPrinter.cpp reads these three macros.
CONFIG_H = """\
#include "llvm/Config/llvm-config.h"
#define PACKAGE_VENDOR "Debian"
#define PACKAGE_NAME "LLVM"
#define PACKAGE_VERSION LLVM_VERSION_STRING
"""
TARGET_TABLE = re.compile(r"tablegen\(LLVM (\S+) ([^)]*)\)")
PREFIX = "../patched"


class CompilerPlan(NinjaFile):
    """To be run in the release's work folder, so that paths are the same anywhere."""

    def __init__(self, release: Release) -> None:
        # Naming the system's libraries as Debian's libLLVM does needs no -dev package.
        dynamic = output("readelf", "-d", release.stock / "lib/libLLVM.so")
        system = [f"-l:{name}" for name in re.findall(r"NEEDED.*\[(lib.*)\]", dynamic)]
        super().__init__(
            f"stock = {release.stock}\n"
            f"cxx = clang++-{release.major}\n"
            f"system = {' '.join(system)}\n"
            f"cxxflags = {' '.join(release.llvm_config('--cxxflags'))}" + RULES
        )
        self.release = release
        self.abi = release.version.rsplit(".", 1)[0]
        self.graph = IncludeGraph(release.tree)
        self.stale = stale_sources(release, self.graph)
        self.clang_tables = [
            self.add(f"generated/{header}", "tablegen", [f"src/{name}"], generator=how)
            for name, (header, how) in CLANG_TABLES.items()
            if name in release.files
        ]
        self.generate("versions.map", f"LLVM_{self.abi} {{ global: *; }};\n")
        self.generate("llvm/Config/config.h", CONFIG_H)

        llvm = self.llvm_library()
        if any(library.startswith("clang") for library in self.stale):
            self.clang(llvm)
        else:
            self.copy("bin/clang")
        for name in ("bin/llc", "bin/opt", "bin/lld", "lib/LLVMgold.so"):
            self.copy(name)
        self.symlink("bin/clang++", "clang")
        self.symlink("bin/ld.lld", "lld")
        self.symlink("include", "$stock/include")
        # The resource folder is Debian's, with room for a runtime per target.
        resources = f"lib/clang/{release.major}"
        for name in ("include", "share", "lib/linux"):
            self.symlink(f"{resources}/{name}", f"$stock/{resources}/{name}")

    def generate(self, name: str, text: str) -> Path:
        file = self.release.work / "generated" / name
        if not file.exists() or file.read_text() != text:
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text)
        return file

    def copy(self, name: str) -> None:
        self.add(f"{PREFIX}/{name}", "copy", [f"$stock/{name}"])

    def symlink(self, name: str, target: str) -> None:
        built = [] if "/" in target else [f"{PREFIX}/{Path(name).with_name(target)}"]
        self.add(f"{PREFIX}/{name}", "symlink", ["||", *built], target=target)

    def compile(self, source: Path, flags: str, tables: list[str]) -> str:
        name = source.relative_to(self.release.work)
        inputs = [str(name), "||", *tables]
        return self.add(f"objects/{name}.o", "compile", inputs, flags=flags)

    def target_tables(self, folder: Path, sources: list[Path]) -> list[str]:
        """Those of a back end's generated headers that the sources include."""
        lists = (folder / "CMakeLists.txt").read_text()
        here = folder.relative_to(self.release.work)
        tables = []
        for header, options in TARGET_TABLE.findall(lists):
            if self.graph.sources_using(header).intersection(sources):
                top = re.findall(r"LLVM_TARGET_DEFINITIONS (\S+)\)", lists)[0]
                options = re.sub(r"\s+", " ", options)
                how = f"llvm-tblgen {options} -I{here} {here}/{top}"
                target = f"generated/{header}"
                tables.append(self.add(target, "tablegen", [], generator=how))
        return tables

    def shared_library(self, name: str, libraries: list[str], needs: list[str]) -> str:
        archives, objects = [], []
        for library in libraries:
            archive = f"$stock/lib/lib{library}.a"
            if sources := self.stale.get(library):
                members = " ".join(f"{source.name}.o" for source in sources)
                pruned = f"archives/lib{library}.a"
                archive = self.add(pruned, "prune", [archive], members=members)
                folder = home_of(sources[0].parent)[0]
                flags = f"-I{folder.relative_to(self.release.work)}"
                # Clang's share is nearly all driver, which runs once and briefly.
                if library.startswith("clang"):
                    flags, tables = f"-O0 {flags}", self.clang_tables
                else:
                    flags, tables = f"-O1 {flags}", self.target_tables(folder, sources)
                objects += [self.compile(source, flags, tables) for source in sources]
            archives.append(archive)

        # The archives go first, so that their optimized inline functions are kept.
        soname = f"{name}.so.{self.abi}"
        flags = (
            f"-shared -Wl,-soname,{soname},--version-script=generated/versions.map,"
            "-Bsymbolic-functions,-z,nodelete,--as-needed $system"
        )
        inputs = archives + objects + needs
        return self.add(f"{PREFIX}/lib/{soname}", "link", inputs, flags=flags)

    def llvm_library(self) -> str:
        options = self.release.llvm_config("--link-static", "--libs", "all")
        libraries = [option.removeprefix("-l") for option in options]
        libraries.remove("LLVMTableGen")
        return self.shared_library("libLLVM", libraries, [])

    def clang(self, llvm: str) -> None:
        tree = self.release.tree
        lists = "".join(p.read_text() for p in tree.glob("clang/lib/**/CMakeLists.txt"))
        names = {name for _, name in LIBRARY.findall(lists)}
        installed = {p.stem[3:] for p in self.release.stock.glob("lib/libclang*.a")}
        library = self.shared_library("libclang-cpp", sorted(names & installed), [llvm])

        # The executable has no archive, and it knows the options by number.
        template = tree / "llvm/cmake/modules/llvm-driver-template.cpp.in"
        text = template.read_text().replace("@TOOL_NAME@", "clang")
        main = self.generate("clang-driver.cpp", text)
        sources = [main, *sorted(tree.glob("clang/tools/driver/*.cpp"))]
        objects = [self.compile(s, "-O0", self.clang_tables) for s in sources]
        self.add(f"{PREFIX}/bin/clang", "link", [*objects, library, llvm])
