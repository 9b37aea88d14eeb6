// Each thread's CPU time goes to the function that used it, and sleep to none.
// glibc's one timer for the process charges whichever thread takes the signal.

// TARGETS: all
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} -pthread %s
// RUN: env MCOUNT_RATE=1000 %{run} ./a.out > measured
// RUN: %{within} a.out measured
// RUN: %{gprof} -b -p a.out | FileCheck %s

// CHECK: Each sample counts as 0.001 seconds.
// CHECK: {{ 0\.[3-9][0-9] .* \.?}}busy

#include "test.h"

KEEP void *busy(void *Unused) {
  printf("busy %lld\n", burn(350000));
  return NULL;
}

int main(void) { pthread_join(spawn(busy), NULL); }
