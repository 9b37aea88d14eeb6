// A recursive function is counted once per call, also on the early return that
// shrink-wrapping puts ahead of the prologue. Without the plugin the profile is
// empty or false on ARM and 32-bit PowerPC, and with clang 19 also on SystemZ,
// AArch64, RISC-V and LoongArch.

// TARGETS: glibc
// RUN: %{scratch}
// lld 19 breaks a static link with LoongArch's glibc.
// RUN: %{cc} -O0 %if !(loongarch64 && llvm-19) %{-static%} %s && %{profile}
// RUN: %{cc} -O2 -fPIE -pie %s && %{profile}
// RUN: %{cc} -Os -fno-pie -no-pie %s && %{profile}

// CHECK:      fib fib 176
// CHECK-NEXT: main fib 1

#include "opaque.h"

KEEP int fib(int N) {
  if (N < 2)
    return 1;
  return OPAQUE(fib(N - 1)) + OPAQUE(fib(N - 2));
}

int main(void) { return fib(OPAQUE(10)) != 89; }
