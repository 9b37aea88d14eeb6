// A setuid program ignores the settings, which would let its user create files
// with its rights, and keeps its profile from that user. A program that drops its
// rights and closes nothing goes on growing its profile.

// TARGETS: x86_64-glibc
// REQUIRES: root
// RUN: %{scratch}
// RUN: %{cc} %s && chmod u+s a.out
// RUN: env MCOUNT_OUT=chosen GMON_OUT_PREFIX=chosen setpriv --ruid=65534 ./a.out
// RUN: not ls chosen*
// RUN: stat -c %%a mcount.*.prof | grep -x 600
// RUN: %{calls} a.out | %{match}

// CHECK: callFromEachSite f0099 100

#include "test.h"

#include "many-arcs.h"

int main(void) {
  assert(setuid(getuid()) == 0);
  manyArcs();
  _exit(0);
}
