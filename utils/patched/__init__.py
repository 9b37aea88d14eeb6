"""Builds and tests LLVM and Clang with the patch series."""
