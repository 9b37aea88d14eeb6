// Objects from GCC's -pg count through the runtime's standard hook, mixed with ours
// and with their arguments intact, also when GCC builds the runtime and links
// glibc's gcrt1.o. Without the hook they would not link on musl or bionic, and
// would count into glibc's tables here.

// TARGETS: gcc
// RUN: %{scratch}
// RUN: %{gcc} -pg -O2 -I%S/Inputs -DFOREIGN -c %s -o foreign.o
// RUN: %{cc} %s foreign.o && %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}

// RUN: %if llvm-22 %{ %{source}/runtime/build mcount.o %{gcc} %}
// RUN: %if llvm-22 %{ %{gcc} -pg -O0 -I%S/Inputs %s foreign.o mcount.o -o gcc %}
// RUN: %if llvm-22 %{ %{run} ./gcc && %{arcs} gcc | %{match} %}

// CHECK:      foreign leaf 6
// CHECK-NEXT: jump foreign 3
// CHECK-NEXT: late leaf 1
// CHECK-NEXT: main foreign 3
// CHECK-NEXT: main jump 3

#include "test.h"

void leaf(void);
double foreign(int A, double B, long C, float D);

#ifdef FOREIGN
KEEP double foreign(int A, double B, long C, float D) {
  leaf();
  return A + 2 * B + 3 * C + 4 * D;
}
#else
LEAF(leaf)

__attribute__((noinline)) double jump(int A, double B, long C, float D) {
  return foreign(A, B, C, D);
}

__attribute__((destructor)) KEEP void late(void) { leaf(); }

KEEP int main(void) {
  REPEAT(3) assert(foreign(1, 2, 3, 4) == 30 && jump(OPAQUE(4), 3, 2, 1) == 20);
}
#endif
