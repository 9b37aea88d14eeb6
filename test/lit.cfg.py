"""What every test may use. A folder adds its own needs in lit.local.cfg.

A test with a TARGETS line runs once for each target that the line selects, as
FILE@TARGET, and is unsupported where this machine lacks the target:

    // TARGETS: glibc && !sparc64
    // RUN: %{scratch}
    // RUN: clang %{flags} -pg -fpass-plugin=%plugin %s -o program
    // RUN: %{run} ./program
    // RUN: %{arcs} program | FileCheck %s --match-full-lines

A target is named ARCH-LIBC, as in s390x-glibc; Support/targets.py lists them.
The line is a lit expression over those names, "all", and a target's traits:
its ARCH, its LIBC (glibc, musl, android), native or qemu, and dynamic and gcc
where this machine can run dynamic programs and has GCC for it. The traits are
also features, for REQUIRES, UNSUPPORTED and %if.

    %{flags}    what makes clang or mcount-cc compile and link for the target
    %{run}      runs a program; VARIABLE=VALUE words go before it, after env
    %{gprof}    GNU gprof
    %{arcs}     gprof's call graph, as sorted "caller callee count" lines
    %{lto-linker}, %{gcc}, %{triple}, %{sysroot}

Any test can name a target instead, as in %{flags:s390x-glibc}, given
"REQUIRES: target-s390x-glibc". %{scratch} enters a new, empty folder.
"%{doc} NAME PAGE.md" prints the code blocks that follow <!-- test: NAME -->.
"""

import os
import site
from pathlib import Path

site.addsitedir(os.path.join(os.path.dirname(__file__), "Support"))

from per_target import PerTargetShTest  # noqa: E402
from targets import all_targets  # noqa: E402

sysroots = Path(config.source_dir, "build", "sysroots")
targets = list(all_targets(sysroots, config.llvm_major))

config.name = f"InstrumentMcount-{config.llvm_major}"
config.test_format = PerTargetShTest(targets)
config.suffixes = [".c", ".cpp", ".ll", ".test"]
config.excludes = ["Inputs", "Support"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.binary_dir, "test")

# Tests call our tools and LLVM's (clang, opt, llc, FileCheck, not) by name.
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.binary_dir, "bin"),
        config.llvm_tools_dir,
        config.environment["PATH"],
    ]
)
config.environment["XDG_CACHE_HOME"] = os.path.join(config.binary_dir, "cache")

config.available_features.add(f"llvm-{config.llvm_major}")
config.substitutions += [
    ("%plugin", os.path.join(config.binary_dir, "lib", "InstrumentMcount.so")),
    ("%{source}", config.source_dir),
    ("%{build}", config.binary_dir),
    ("%{doc}", f"awk -f '{config.test_source_root}/Support/doc.awk'"),
    ("%{scratch}", "rm -rf %t.dir && mkdir %t.dir && cd %t.dir"),
]

for target in targets:
    if target.available:
        config.available_features.add(f"target-{target.name}")
    config.substitutions += [
        (f"%{{{key}:{target.name}}}", text) for key, text in target.tools.items()
    ]

# The compiler that utils/patched-compiler builds. Only 22 has the whole series.
patched = os.path.join(config.binary_dir, "patched", "bin")
config.substitutions.append(("%{patched}", patched))
if os.path.exists(os.path.join(patched, "clang")):
    config.available_features |= {"patched", f"patched-{config.llvm_major}"}
