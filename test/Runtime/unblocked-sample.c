// A sample may arrive while its thread is in the runtime, since libc can unblock
// the signal there: musl does in the first sigaction. The handler would then wait
// for ever for its own thread's lock. The replaced strlen holds that moment open.

// TARGETS: x86_64-glibc || x86_64-musl
// RUN: %{scratch}
// RUN: %{cc} %s
// RUN: timeout --signal=KILL 60 env MCOUNT_RATE=1000 %{run} ./a.out
// RUN: %{calls} a.out | %{match}

// CHECK: main leaf 1

#include "test.h"
#include <sys/syscall.h>

static volatile int Armed;

__attribute__((no_instrument_function)) size_t strlen(const char *Text) {
  if (Armed) {
    Armed = 0;
    long long None = 0;
    syscall(SYS_rt_sigprocmask, SIG_SETMASK, &None, NULL, sizeof(None));
    burn(50000);
  }
  size_t Length = 0;
  while (OPAQUE(Text[Length]))
    ++Length;
  return Length;
}

LEAF(leaf)

int main(void) {
  // A child opens its profile at its first call.
  if (!fork()) {
    Armed = 1;
    leaf();
    _exit(Armed);
  }
  awaitChild();
}
