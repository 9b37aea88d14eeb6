// A program that is built with MemorySanitizer runs, and is counted and sampled. The
// sanitizer would report the runtime's own stack, and crash on the first sample.

// TARGETS: x86_64-glibc
// REQUIRES: llvm-22
// RUN: %{scratch}
// RUN: %{cc} -fsanitize=memory %s && ./a.out
// RUN: mcount-report -b -p a.out | FileCheck %s

// CHECK: {{^ *[1-9][0-9]+\.[0-9]+ .* 1 .*}} work

#include "test.h"

KEEP void poison(void) {
  char Uninitialized[100000];
  (void)OPAQUE(&Uninitialized[0]);
}
KEEP void work(void) { burn(200000); }

int main(void) { poison(), work(), poison(); }
