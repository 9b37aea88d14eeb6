// Time that no signal could sample is tallied, not dropped or given to a function.

// TARGETS: x86_64-glibc
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %s && %{run} ./a.out > measured && %{within} a.out measured

#include "test.h"
#include <sys/syscall.h>

int main(void) {
  long All = -1;
  syscall(SYS_rt_sigprocmask, SIG_BLOCK, &All, NULL, sizeof(All));
  printf("lost %lld\n", burn(400000));
}
