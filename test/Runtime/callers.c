// Every kind of caller is named, in the live profile and in gmon.out. With glibc's
// runtime the calls from libc, from constructors that run early and from
// destructors are lost, and a final noreturn call belongs to the next function.
// On musl and bionic the program would not link.

// TARGETS: all
// RUN: %{scratch}
// RUN: %{cc} %if dynamic %{-fPIE -pie%} %else %{-static%} %s && %{run} ./a.out
// RUN: %{calls} a.out | %{match}
// RUN: %{arcs} a.out | %{match}
// RUN: %{gprof} -c a.out > /dev/null
// RUN: %{cc} -O0 %if !(loongarch64 && llvm-19) %{-static%} %s && %{run} ./a.out
// RUN: %{calls} a.out | %{match}

// CHECK-DAG: {{.*}} differ 6
// CHECK-DAG: early work 2
// CHECK-DAG: giveUp finish 1
// CHECK-DAG: indirect work 4
// CHECK-DAG: indirect other 3
// CHECK-DAG: late work 3
// CHECK-DAG: main work 5

#include "test.h"
#include <search.h>

LEAF(work)
LEAF(other)

__attribute__((constructor(101))) KEEP void early(void) { REPEAT(2) work(); }
__attribute__((destructor(101))) KEEP void late(void) { REPEAT(3) work(); }

KEEP static void indirect(void (*Callee)(void)) { Callee(); }

KEEP int differ(const void *A, const void *B) { return OPAQUE(A) != B; }

KEEP _Noreturn void finish(void) { exit(0); }
KEEP _Noreturn void giveUp(void) { finish(); }

int main(void) {
  REPEAT(5) work();
  REPEAT(7) indirect(Round % 2 ? other : work);
  char Items[6] = {0}, Key = 0;
  size_t Count = sizeof(Items);
  lfind(&Key, Items, &Count, 1, differ);
  giveUp();
}
