// cpu-clock samples at 10 kHz. A CPU timer fires only on the kernel's tick, so it
// would give the time to a few dozen addresses, in lumps.

// TARGETS: x86_64-glibc
// REQUIRES: event-cpu-clock
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %s
// RUN: env MCOUNT_EVENT=cpu-clock MCOUNT_RATE=10000 ./a.out > measured
// RUN: %{within} a.out measured
// RUN: %{gprof} -b -p a.out | FileCheck %s

// CHECK: Each sample counts as 0.0001 seconds.

#include "test.h"

KEEP long long first(void) { return burn(1000); }
KEEP long long second(void) { return burn(2000); }

// The two take turns faster than any tick.
int main(void) {
  long long First = 0, Second = 0;
  REPEAT(200) First += first(), Second += second();
  printf("first %lld\nsecond %lld\n", First, Second);
}
