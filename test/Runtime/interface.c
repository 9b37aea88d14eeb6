// mcount.h and glibc's three functions act on all threads, and moving the output
// keeps what was counted before.

// TARGETS: native || s390x-glibc
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} -pthread %s
// RUN: %{run} ./a.out
// RUN: %{arcs} a.out dumped | grep 'tick ' | %{match} --check-prefix=DUMPED
// RUN: %{arcs} a.out cleaned | grep 'tick ' | %{match} --check-prefix=CLEANED
// RUN: %{calls} a.out second | grep 'tick ' | %{match}
// RUN: ls first | count 0

// DUMPED:  ticks tick 10
// CLEANED: ticks tick 1000
// CHECK:   ticks tick 200000

#include "test.h"
#include <errno.h>
#include <mcount.h>

void monstartup(unsigned long, unsigned long);
void _mcleanup(void);

static volatile int Wanted;

LEAF(tick)
KEEP void ticks(int Count) { REPEAT(Count) tick(); }

static void *helper(void *Unused) {
  for (;; usleep(100))
    if (Wanted)
      ticks(Wanted), Wanted = 0;
}

static void tickInBoth(int Count) {
  ticks(Wanted = Count);
  while (Wanted)
    usleep(100);
}

int main(void) {
  spawn(helper);
  tickInBoth(1);
  assert(mcount_set_output("/dev/null/none") == -1 && errno == ENOTDIR);
  assert(mcount_set_output("first") == 0);
  moncontrol(0);
  tickInBoth(20);
  moncontrol(1);
  tickInBoth(4);
  assert(mcount_dump() == 0 && rename("first/gmon.out", "dumped") == 0);

  mcount_reset();
  tickInBoth(500);
  assert(mcount_set_output("second") == 0);
  _mcleanup();
  assert(rename("second/gmon.out", "cleaned") == 0);
  tickInBoth(7000);

  monstartup(0, 0);
  tickInBoth(100000);
}
