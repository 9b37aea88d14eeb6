// A first call, which takes the runtime into libc, leaves wide vector arguments
// whole. The x86 hooks save no vector registers, so a memcpy that uses them would
// change the sum. The replaced strlen makes sure that one is overwritten.

// TARGETS: x86_64-glibc
// REQUIRES: avx
// RUN: %{scratch}
// RUN: %{cc} -mavx %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} -mavx -DCALLS %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{cc} -mavx -O0 %s && %{run} ./a.out && %{calls} a.out | %{match}

// CHECK: {{.*}} compare 1

#include "test.h"

typedef double Four __attribute__((vector_size(32)));

size_t strlen(const char *Text) {
  __asm__ volatile("vzeroall" ::: "xmm0", "xmm1");
  size_t Length = 0;
  while (OPAQUE(Text[Length]))
    ++Length;
  return Length;
}

// A leaf reaches the runtime in one way, and a function with calls in another.
KEEP int compare(Four V, int A, int B, int C, int D, int E, int F) {
  if (V[0] != 1 || V[3] != 4)
    return 1;
#ifdef CALLS
  if (!A)
    puts("");
#endif
  return A != 1 || B != 2 || C != 3 || D != 4 || E != 5 || F != 6;
}

int main(void) {
  // A child opens its profile at its first call.
  if (!fork())
    _exit(compare(OPAQUE(((Four){1, 2, 3, 4})), OPAQUE(1), OPAQUE(2), OPAQUE(3),
                  OPAQUE(4), OPAQUE(5), OPAQUE(6)));
  awaitChild();
}
