// Both halves of a fat LTO object count each call once.

// TARGETS: glibc && (x86_64 || s390x || aarch64 || armhf)
// RUN: %{scratch}
// RUN: %{cc} -O2 -flto=thin -ffat-lto-objects -c %s -o fat.o
// RUN: %{cc} -O2 -flto=thin -ffat-lto-objects -fuse-ld=lld fat.o && %{profile}
// RUN: %{cc} fat.o && %{profile}

// CHECK: main leaf 1

#include "opaque.h"

KEEP static int leaf(int N) { return OPAQUE(N); }
int main(void) { return OPAQUE(leaf(OPAQUE(0))); }
