// An inlined call is not counted, and neither is a function that opts out. A
// hook in a naked function would destroy its return address.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 %s && %{profile} --implicit-check-not={{.}}

// CHECK:      main leaf 1
// CHECK-NEXT: quiet leaf 1

#include "opaque.h"

volatile int Sink;

KEEP void leaf(void) { Sink = 1; }
KEEP __attribute__((no_instrument_function)) void quiet(void) { leaf(); }
void inlined(void) { leaf(); }

__attribute__((naked)) void naked(void) {
#if __arm__
  __asm__("bx lr");
#elif __s390x__
  __asm__("br %r14");
#elif __powerpc__
  __asm__("blr");
#elif __mips__
  __asm__("jr $ra");
#elif __sparc__
  __asm__("retl; nop");
#else
  __asm__("ret");
#endif
}

int main(void) {
  quiet();
  inlined();
  naked();
  return 0;
}
