// The runtime's __fentry__ counts, and keeps the arguments, before any prologue.

// TARGETS: x86_64-glibc || i386-glibc || s390x-glibc
// RUN: %{scratch}
// RUN: %{gcc} -pg -mfentry -fno-pie -O2 -I%S/Inputs -c %s -o plain.o
// RUN: %{cc} -no-pie plain.o && %{run} ./a.out && %{calls} a.out | %{match}

// CHECK: main scale 3

#include "test.h"

KEEP double scale(int A, double B) { return A * B; }

KEEP int main(void) { REPEAT(3) assert(scale(2, 1.5) == 3); }
