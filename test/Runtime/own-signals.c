// Whatever a program does with signals, it sees none of the runtime's and is still
// sampled. With SIGPROF as the sampling signal it would be killed when it resets
// its handlers, find the signal pending, and get it in its own handler.

// TARGETS: !android && (native || aarch64 || sparc64)
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} -pthread %s && env MCOUNT_RATE=1000 %{run} ./a.out > measured
// RUN: %{within} a.out measured

#include "test.h"
#include <poll.h>

static void unexpected(int Signal) { abort(); }

KEEP void *sleeper(void *Unused) {
  for (;;)
    assert(poll(NULL, 0, 1) == 0);
}

int main(void) {
  for (int Signal = 1; Signal != NSIG; ++Signal)
    signal(Signal, SIG_DFL);
  long long Used = burn(100000);

  for (int Signal = 1; Signal != NSIG; ++Signal)
    signal(Signal, unexpected);
  pthread_t Sleeper = spawn(sleeper);
  Used += burn(100000);

  // This makes libc claim the signal that the runtime shares with it.
  pthread_cancel(Sleeper);
  pthread_join(Sleeper, NULL);

  sigset_t All;
  sigfillset(&All);
  sigprocmask(SIG_BLOCK, &All, NULL);
  Used += burn(300000);
  assert(sigtimedwait(&All, NULL, &(struct timespec){0}) < 0);
  printf("main %lld\n", Used);
}
