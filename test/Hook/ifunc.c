// A resolver can run before the PLT is relocated, so neither it nor its helpers
// may call the hook. Without the plugin this program crashes before main.

// TARGETS: glibc && (x86_64 || aarch64 || s390x || ppc64le)
// RUN: %{scratch}
// RUN: %{cc} -O0 -fPIE -pie %s && %{profile}
// RUN: %{cc} -O2 -static %s && %{profile}

// CHECK: main implementation 1

#include "opaque.h"

typedef int Function(void);

KEEP static int implementation(void) { return OPAQUE(0); }
KEEP static int helper(void) { return OPAQUE(1); }
static Function *resolve(void) { return helper() ? implementation : 0; }
static Function chosen __attribute__((ifunc("resolve")));
Function *volatile Pointer = chosen;

int main(void) { return OPAQUE(Pointer()); }
