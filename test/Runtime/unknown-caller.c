// Without the plugin, clang 19 passes RISC-V's hook the function's first argument
// for a return address. The calls are still counted, in one record rather than one
// for each value.

// TARGETS: riscv64-glibc
// REQUIRES: llvm-19
// RUN: %{scratch}
// RUN: clang %{flags} -pg -O2 -I%S/Inputs -c %s -o plain.o
// RUN: %{cc} plain.o && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: test $(cat mcount.*.prof | wc -c) -lt 100000

// CHECK: <unknown> take 50000

#include "test.h"

KEEP long take(long Value) { return OPAQUE(Value); }

int main(void) { REPEAT(50000) take(Round); }
