// An ifunc resolver runs before libc is ready, in a static program even before
// there is a thread pointer. Its calls are counted all the same, and do not crash.

// TARGETS: glibc && (x86_64 || aarch64 || s390x || ppc64le)
// RUN: %{scratch}
// RUN: %{cc} %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} -static %s && %{run} ./a.out && %{calls} a.out | %{match}

// CHECK-DAG: main chosen 3
// CHECK-DAG: resolve detect 2

#include "test.h"

LEAF(chosen)
__attribute__((visibility("hidden"))) LEAF(detect)

    KEEP static void (*resolve(void))(void) {
  REPEAT(2) detect();
  return chosen;
}
void dispatched(void) __attribute__((ifunc("resolve")));

int main(void) { REPEAT(3) dispatched(); }
