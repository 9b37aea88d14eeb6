// gprof knows a caller by its return address, which glibc rounds down. Without
// the plugin, at -Os, that of an early call can fall into the function before,
// and that of a final call into the function after.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -Os %s && %{profile}

// CHECK:      early0 leaf 1
// CHECK-NEXT: early1 leaf 1
// CHECK-NEXT: early2 leaf 1
// CHECK-NEXT: early3 leaf 1
// CHECK-NEXT: final0 leave 1
// CHECK-NEXT: final1 leave 1
// CHECK-NEXT: final2 leave 1
// CHECK-NEXT: final3 leave 1

#include "opaque.h"
#include <setjmp.h>

jmp_buf Return;
volatile int Sink;

KEEP void leaf(void) { Sink = 1; }
KEEP _Noreturn void leave(void) { longjmp(Return, 1); }

// The no-ops move the calls through the positions in a bucket of addresses.
#if __s390x__
#define PAD(N) __asm__ volatile(".rept " #N "; nopr %r0; .endr")
#else
#define PAD(N) __asm__ volatile(".rept " #N "; nop; .endr")
#endif
#define DEFINE(K, N)                                                           \
  KEEP void early##K(void) {                                                   \
    leaf();                                                                    \
    PAD(N);                                                                    \
  }                                                                            \
  KEEP void final##K(void) {                                                   \
    PAD(N);                                                                    \
    leave();                                                                   \
  }
DEFINE(0, 0)
DEFINE(1, 1)
DEFINE(2, 2)
DEFINE(3, 3)

int main(void) {
  void (*const Functions[])(void) = {early0, early1, early2, early3,
                                     final0, final1, final2, final3};
  for (volatile int I = 0; I < 8; ++I)
    if (!setjmp(Return))
      Functions[I]();
  return 0;
}
