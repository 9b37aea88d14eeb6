// -finstrument-functions keeps its own hook, although the adapter that -pg may
// need under LTO borrows that hook's name.

// TARGETS: glibc && (s390x || ppc || aarch64)
// RUN: %{scratch}
// RUN: clang %{flags} -fpass-plugin=%plugin -O2 -flto -DTRACER -c %s -o tracer.o
// RUN: %{cc} -O2 -flto %{lto-linker} -finstrument-functions %s tracer.o
// RUN: %{profile}

// CHECK: main leaf 1

#include "Inputs/opaque.h"

#ifdef TRACER
volatile int Entries;
void __cyg_profile_func_enter(void *Function, void *Caller) { ++Entries; }
#else
extern volatile int Entries;
KEEP int leaf(void) { return Entries; }
int main(void) { return leaf() != 2; }
#endif
