// More than 65535 samples at one address do not wrap in gmon.out.

// TARGETS: x86_64-glibc
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %s && env MCOUNT_RATE=100000 %{run} ./a.out
// RUN: %{gprof} -b -p a.out | FileCheck %s

// CHECK: {{ (0\.[7-9]|1\.[0-9])[0-9] +1 .*}} stuck

#include "test.h"
#include <sys/time.h>

KEEP void stuck(void) { __asm__ volatile("1: jmp 1b"); }
static void finish(int Signal) { exit(0); }

int main(void) {
  signal(SIGPROF, finish);
  setitimer(ITIMER_PROF, &(struct itimerval){.it_value.tv_sec = 1}, NULL);
  stuck();
}
