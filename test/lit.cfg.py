"""What every test may use. A folder adds its own needs in lit.local.cfg."""

import os

import lit.formats

config.name = f"InstrumentMcount-{config.llvm_major}"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".c", ".cpp", ".ll", ".test"]
config.excludes = ["Inputs"]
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
]
