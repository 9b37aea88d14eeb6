// An unwinder that starts inside PowerPC's hook gets through the call ahead of
// the prologue to the profiled function's caller.

// REQUIRES: patched-22
// TARGETS: ppc-glibc
// RUN: %{scratch}
// RUN: clang %{flags} -O2 -pg -funwind-tables -static %s -o program
// RUN: %{run} ./program

#include <execinfo.h>

static void *volatile Caller;
static volatile int Armed;

// glibc's _mcount calls this.
__attribute__((no_instrument_function)) void __mcount_internal(void) {
  void *Frames[4];
  if (Armed && backtrace(Frames, 4) == 4)
    Caller = Frames[3];
}

__attribute__((noinline)) int profiled(void) {
  return Caller == __builtin_return_address(0);
}

int main(void) {
  Armed = 1;
  return !profiled();
}
