// A child made without fork handlers still gets its own profile; were it to count
// into its parent's, the two would overwrite each other's records. A child that
// makes no call, as before an exec, leaves no file.

// TARGETS: x86_64-glibc || x86_64-musl
// RUN: %{scratch}
// RUN: %{cc} %s && env MCOUNT_RATE=1 %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: ls mcount.*.prof | count 2

// CHECK:      main inChild 1
// CHECK-NEXT: main inParent 1
// CHECK-NEXT: main shared 2000001

#include "test.h"
#include <sys/syscall.h>

LEAF(shared)
LEAF(inChild)
LEAF(inParent)

int main(void) {
  if (!fork())
    _exit(0);
  awaitChild();

  long Child = -1;
  REPEAT(1000001) {
    shared();
    if (!Round)
      Child = syscall(SYS_fork);
  }
  if (!Child) {
    inChild();
    _exit(0);
  }
  inParent();
  awaitChild();
}
