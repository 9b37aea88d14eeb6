// Most records are made with no system call, so with signals open. A handler that
// makes records in the middle of that loses no call and credits none wrongly. With
// the lock for each record, threads that are warming up would run one at a time.

// TARGETS: native || aarch64-glibc || armel-glibc
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} -Wl,--wrap=syscall %s && %{run} ./a.out
// RUN: %{calls} a.out | grep -x 'callFromEachSite f[0-9]* 20100' | count 100

#include "test.h"

#include "many-arcs.h"
#include <sys/time.h>

static long SystemCalls;

long __real_syscall(long, long, long, long, long, long, long);
__attribute__((no_instrument_function)) long
__wrap_syscall(long N, long A, long B, long C, long D, long E, long F) {
  ++SystemCalls;
  return __real_syscall(N, A, B, C, D, E, F);
}

static volatile int Handled;

KEEP void handler(int Signal) {
  static void (*const Callees[])(void) = {EACH(ADDRESS)};
  if (Handled != 100)
    callFromEachSite(Callees[Handled++]);
}

// Each child starts with no records.
KEEP void child(void) {
  struct timeval Period = {0, 50};
  signal(SIGALRM, handler);
  setitimer(ITIMER_REAL, &(struct itimerval){Period, Period}, NULL);
  manyArcs();
  signal(SIGALRM, SIG_IGN);
  REPEAT(100) handler(0);
  _exit(0);
}

int main(void) {
  manyArcs();
  assert(SystemCalls && SystemCalls < 1000);
  REPEAT(100) {
    if (!fork())
      child();
    awaitChild();
  }
}
