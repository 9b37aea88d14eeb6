// A profiled shared library has no text relocation and no segment that is both
// writable and executable, and it runs. Without the plugin, 32-bit PowerPC gets
// such a PLT and i386 with -mfentry gets text relocations.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 -DLIBRARY -fPIC -shared -Wl,-z,text %s -o library.so \
// RUN:   %if i386 || x86_64 || s390x %{-mfentry%}
// RUN: %{cc} -O2 %s ./library.so && %{profile}
// SPARC's PLT is always writable.
// RUN: %if !sparc64 %{ llvm-readelf -l library.so | not grep 'LOAD.*RWE' %}

// CHECK: main local 1

#include "opaque.h"

#ifdef LIBRARY
double twice(double X) { return 2 * X; }
#else
double twice(double);
KEEP double local(double X) { return twice(X) + 1; }
int main(void) { return local(OPAQUE(3.0)) != 7; }
#endif
