// gprof names the clone of a multiversioned function that ran. Without the
// plugin it drops "work.sse2.0" and charges the function before.

// TARGETS: x86_64-glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 %s && %{profile}

// CHECK:      main before 1
// CHECK-NEXT: main work_sse2_0 2

#include "opaque.h"

volatile int Sink;

KEEP void before(void) { Sink = 1; }
__attribute__((target_clones("sse2", "default"))) static void work(void) {
  Sink = 2;
}

KEEP int main(void) {
  before();
  work();
  work();
  return 0;
}
