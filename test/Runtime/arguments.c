// Counting leaves every argument as it came, in each form that it takes: inline,
// on a miss and out of line. At -O0 it runs before the arguments are stored, so a
// register that it changed unannounced would change a result.

// TARGETS: x86_64-glibc || i386-glibc || aarch64-glibc || s390x-glibc
// RUN: %{scratch}
// RUN: %{cc} -O0 %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} -O0 -DKIND=cold %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} -DKIND=cold %s && %{run} ./a.out && %{calls} a.out | %{match}

// CHECK:      main narrow 2
// CHECK-NEXT: main unusual 2
// CHECK-NEXT: main variadic 2

#include "test.h"
#include <stdarg.h>

#ifndef KIND
#define KIND hot
#endif
#ifdef __x86_64__
#define UNUSUAL __attribute__((regcall))
#else
#define UNUSUAL
#endif

// These are narrowed, or loaded from the stack, ahead of the count.
KEEP __attribute__((KIND)) int narrow(_Bool A, char B, short C, char D, short E,
                                      char F, char G, int H) {
  return A + B + C + D + E + F + G + H;
}

// This takes arguments in the registers that are otherwise spare.
KEEP __attribute__((KIND)) UNUSUAL int
unusual(int A, int B, int C, int D, int E, int F, int G, int H) asm("unusual");
int UNUSUAL unusual(int A, int B, int C, int D, int E, int F, int G, int H) {
  return A + B + C + D + E + F + G + H;
}

KEEP __attribute__((KIND)) double variadic(int N, ...) {
  va_list List;
  va_start(List, N);
  double Sum = N + va_arg(List, double);
  va_end(List);
  return Sum;
}

int main(void) {
  REPEAT(2) {
    assert(OPAQUE(&narrow)(1, 2, 4, 8, 16, 32, 64, 128) == 255);
    assert(OPAQUE(&unusual)(1, 2, 4, 8, 16, 32, 64, 128) == 255);
    assert(OPAQUE(&variadic)(1, 2.0) == 3);
  }
}
