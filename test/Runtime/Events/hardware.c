// A hardware event goes to the function that caused it: here, a known number of
// instructions.

// TARGETS: x86_64-glibc
// REQUIRES: event-instructions
// RUN: %{scratch}
// RUN: %{cc} %s && env MCOUNT_EVENT=instructions ./a.out > measured
// RUN: %{within} a.out measured
// RUN: %{gprof} -b -p a.out | grep 'counts as 1 Minstructions'

#include "test.h"

KEEP void countDown(long Left) {
  __asm__ volatile("1: dec %0; jnz 1b" : "+r"(Left));
}

int main(void) {
  countDown(500000000);
  puts("countDown 1000000000");
}
