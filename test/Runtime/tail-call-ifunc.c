// A tail call to an ifunc is credited to the function that made it, from the ifunc's
// file and from another. Its address is a PLT entry and its name is not the chosen
// function's, so matching by either would leave these calls with main.

// TARGETS: glibc && (x86_64 || aarch64)
// RUN: %{scratch}
// RUN: %{cc} -DOTHER -c %s -o other.o
// RUN: %{cc} -fuse-ld=lld %s other.o && %{run} ./a.out
// RUN: %{calls} a.out | grep chosen | %{match}
// RUN: %{arcs} a.out | grep chosen | %{match}
// RUN: %{cc} -static %s other.o && %{run} ./a.out
// RUN: %{calls} a.out | grep chosen | %{match}

// CHECK-NOT:  {{.+}}
// CHECK:      far chosen 1
// CHECK-NEXT: near chosen 1
// CHECK-NEXT: nearLocal chosenLocally 1
// CHECK-NOT:  {{.+}}

#include "test.h"

#define JUMPS __attribute__((noinline))

void exported(void), far(void);

#ifdef OTHER
JUMPS void far(void) { exported(); }
#else
static volatile int Total;

static void chosen(void) { Total += 1; }
static void chosenLocally(void) { Total += 2; }
static void other(void) { Total += 3; }
static void *resolve(void) { return Total ? other : chosen; }
static void *resolveLocal(void) { return Total ? other : chosenLocally; }

void exported(void) __attribute__((ifunc("resolve")));
static void local(void) __attribute__((ifunc("resolveLocal")));

JUMPS void near(void) { exported(); }
JUMPS void nearLocal(void) { local(); }

KEEP int main(void) { near(), nearLocal(), far(); }
#endif
