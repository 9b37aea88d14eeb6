// An event that happens in the kernel goes to the code that entered the kernel.
// Sampling user space alone would count nothing, and the kernel's address is in no
// module.

// TARGETS: x86_64-glibc
// REQUIRES: event-context-switches
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %s && env MCOUNT_EVENT=context-switches ./a.out > measured
// RUN: %{within} a.out measured

#include "test.h"
#include <sys/resource.h>
#include <sys/syscall.h>

static long switches(void) {
  struct rusage Usage;
  getrusage(RUSAGE_THREAD, &Usage);
  return Usage.ru_nvcsw + Usage.ru_nivcsw;
}

KEEP void nap(void) {
  long Call = SYS_nanosleep;
  __asm__ volatile("syscall"
                   : "+a"(Call)
                   : "D"(&(struct timespec){0, 100000}), "S"(0L)
                   : "rcx", "r11", "memory");
}

int main(void) {
  long Before = switches();
  REPEAT(300) nap();
  printf("nap %ld\n", switches() - Before);
}
