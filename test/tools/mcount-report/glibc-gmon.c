// A gmon.out from GCC and glibc gives the true arcs in either byte order and
// word size. glibc rounds return addresses down, here into the function before
// the caller, and a call that ends a function returns into the next: gprof is
// misled by both.

// TARGETS: glibc && gcc
// RUN: %{scratch}
// RUN: %{gcc} -Os -fno-toplevel-reorder -fno-optimize-sibling-calls -pg %s -o program
// RUN: %{run} ./program
// RUN: mcount-report --format=arcs program | FileCheck %s --implicit-check-not={{.}}

// CHECK: a leaf 1
// CHECK: b leaf 2
// CHECK: c leaf 3
// CHECK: d leaf 4
// CHECK: give_up finish 1
// CHECK: main a 1
// CHECK: main b 2
// CHECK: main c 3
// CHECK: main d 4
// CHECK: main give_up 1

// A profile of another build is refused, though gmon.out has no build ID.
// RUN: %{gcc} -O0 -pg %s -o program
// RUN: not mcount-report program 2>&1 | FileCheck %s --check-prefix=STALE
// STALE: error: 'gmon.out': the profile is from another program or build than 'program'

// RUN: %{gcc} -c %s -o plain.o && %{gcc} -pg plain.o -o program && %{run} ./program
// RUN: mcount-report program | FileCheck %s --check-prefix=EMPTY
// EMPTY: no calls were counted: the program was linked with -pg but not compiled with it

#include <stdlib.h>

#define KEEP __attribute__((noipa))
volatile int sink;

KEEP void leaf(void) { sink = 1; }
KEEP _Noreturn void finish(void) { exit(0); }
KEEP void a(void) { leaf(); }
KEEP void b(void) { leaf(); }
KEEP _Noreturn void give_up(void) { finish(); }
KEEP void c(void) { leaf(); }
KEEP void d(void) { leaf(); }

int main(void) {
  a(), b(), b(), c(), c(), c(), d(), d(), d(), d();
  give_up();
}
