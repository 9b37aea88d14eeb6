// A new thread takes over a dead one's records. Otherwise 3000 threads, one after
// another, would leave a profile of 3 MB.

// TARGETS: native
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} -pthread %s && %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: test $(cat mcount.*.prof | wc -c) -lt 200000

// CHECK: worker step 3000

#include "test.h"

LEAF(step)
KEEP void *worker(void *Unused) { return step(), NULL; }

int main(void) { REPEAT(3000) pthread_join(spawn(worker), NULL); }
