// uftrace, which brings its own hook, still records the program.

// REQUIRES: uftrace
// TARGETS: x86_64-glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 %s
// RUN: uftrace record --no-libcall --no-event ./program
// RUN: uftrace replay -f none | FileCheck %s

// CHECK:      main() {
// CHECK-NEXT:   middle() {
// CHECK-NEXT:     leaf();
// CHECK-NEXT:     leaf();
// CHECK-NEXT:   } /* middle */
// CHECK-NEXT: } /* main */

#include "opaque.h"

KEEP int leaf(int N) { return OPAQUE(N); }
KEEP int middle(int N) { return leaf(N) + leaf(N + 1); }
int main(void) { return middle(OPAQUE(1)) != 3; }
