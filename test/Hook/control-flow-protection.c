// The hook follows the landing pad of an indirect call, and is given a return
// address with no signature. qemu enforces pointer authentication.

// TARGETS: x86_64-glibc || i386-glibc || aarch64-glibc
// RUN: %{scratch}
// RUN: echo %if aarch64 %{-mbranch-protection=standard%} \
// RUN:      %else %{-fcf-protection%} > protect
// RUN: %{cc} -O2 @protect %s && %{profile}
// RUN: llvm-objdump -d --no-show-raw-insn --no-leading-addr program \
// RUN:   | FileCheck %s --check-prefix=CODE
// RUN: %{cc} -O2 @protect -flto %{lto-linker} %s && %{profile}

// CHECK: main callee 1

// CODE-LABEL: <callee>:
// CODE-NEXT:  {{endbr|paciasp}}

#include "opaque.h"

KEEP int callee(int N) { return OPAQUE(N); }

int main(void) { return OPAQUE(&callee)(1) != 1; }
