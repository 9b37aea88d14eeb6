// These checks need no sysroot. Counting must not use emulated thread-local
// storage, whose first access locks and allocates, and would deadlock in a
// signal handler. The link gets the runtime and keeps Android's start files and
// its 16 KiB pages.

// RUN: for arch in aarch64 armv7a i686 riscv64 x86_64; do for api in 21 29; do \
// RUN:   mcount-cc --target=$arch-linux-android$api -pg -O2 -fPIC -S %s -o - | \
// RUN:   FileCheck %s --implicit-check-not=__emutls || exit; done; done

// CHECK-LABEL: leaf:
// CHECK:       mcount

// RUN: mcount-cc --target=aarch64-linux-android21 -pg -### %s 2>&1 | \
// RUN:   FileCheck %s --check-prefix=LINK --implicit-check-not=gcrt1

// LINK:      "max-page-size=16384"
// LINK-SAME: crtbegin_dynamic.o"
// LINK-SAME: "-u" "__mcount_start" "{{[^"]*}}runtime-{{[0-9a-f]+}}.a" "-ldl"

void leaf(void) {}
