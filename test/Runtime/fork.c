// A forked child has its own profile and samples, and no call counts twice.
// Under glibc's runtime the child
// repeats its parent's counts, takes no samples and writes the same gmon.out.

// TARGETS: native || s390x-glibc || aarch64-musl || thumb-glibc
// ALLOW_RETRIES: 2
// RUN: %{scratch}
// RUN: %{cc} %if !dynamic %{-static%} %s
// RUN: env MCOUNT_RATE=1000 %{run} ./a.out > measured
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out gmon.out gmon.out.* | %{match}
// RUN: %{within} a.out measured
// RUN: %{arcs} a.out gmon.out | not grep child
// RUN: %{arcs} a.out gmon.out.* | not grep main

// CHECK:      child leaf 7
// CHECK-NEXT: main leaf 8
// CHECK-NEXT: main split 1
// CHECK-NEXT: split child 1

#include "test.h"

LEAF(leaf)

KEEP void child(void) {
  REPEAT(7) leaf();
  printf("child %lld\n", burn(400000));
  exit(0);
}

// The child leaves by a tail call from a frame that the parent entered.
__attribute__((noinline)) void split(void) {
  if (!fork())
    OPAQUE (&child)();
}

int main(void) {
  REPEAT(5) leaf();
  split();
  awaitChild();
  REPEAT(3) leaf();
}
