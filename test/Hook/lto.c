// Full and thin LTO are right although the linker never loads the plugin. Calls
// that it inlines are not counted, and gprof still names the static functions
// that it promotes ("local.llvm.123") or renames ("local.1"), and the functions
// that it clones ("apply.specialized.1"). Without the plugin these are charged
// to the function before.

// TARGETS: glibc
// DEFINE: %{link} = %{cc} %{lto-linker} %s %S/Inputs/lto-other.c
// RUN: %{scratch}
// RUN: %{link} -O2 -flto=thin && %{profile} --implicit-check-not=inlined
// RUN: %{link} -O2 -flto=full && %{profile} --implicit-check-not=inlined
// RUN: %{link} -O0 -flto=thin && %{profile} --check-prefix=O0

// A linker that does load it gives the same counts.
// RUN: %if x86_64 || s390x || aarch64 || armhf %{                      \
// RUN:   %{link} -O2 -flto=thin -Wl,--load-pass-plugin=%plugin &&            \
// RUN:   %{profile} --implicit-check-not=inlined &&                           \
// RUN:   %{link} -O2 -flto=full -Wl,--load-pass-plugin=%plugin &&            \
// RUN:   %{profile} --implicit-check-not=inlined %}

// CHECK-DAG: main apply{{.*}} 2
// CHECK-DAG: main local{{.*}} 3
// CHECK-DAG: main local{{.*}} 5
// CHECK-DAG: apply{{.*}} square{{.*}} 2

// O0: inlined local{{.*}} 5
// O0: main inlined 5

#include "opaque.h"

extern volatile int Sink;
void inlined(void);

KEEP static void local(void) { Sink = 1; }

KEEP int square(int N) { return OPAQUE(N) * N; }
KEEP int apply(int (*Function)(int), int N) { return Function(N) + 1; }

int main(void) {
  for (int I = 0; I < OPAQUE(3); ++I)
    local();
  for (int I = 0; I < OPAQUE(5); ++I)
    inlined();
  return apply(square, OPAQUE(2)) + apply(square, OPAQUE(3)) != 15;
}
