// gprof names lambdas, initializers, static functions and those with a unique
// suffix, and it demangles the names. Without the plugin it drops their symbols
// (on ppc64, of every static function) and charges the function before.

// TARGETS: glibc
// RUN: %{scratch}
// RUN: %{cc} -O2 -fno-exceptions %s && %{profile}
// RUN: %{gprof} -b -p program | FileCheck %s --check-prefix=FLAT
// RUN: %{cc} -O2 -fno-exceptions -funique-internal-linkage-names %s
// RUN: %{profile}

// CHECK:      _GLOBAL__sub_I_local_names_cpp{{.*}} initial 1
// CHECK:      _Z{{.*}}4mainENK3__0clEv{{.*}} _Z{{.*}}6helperv{{.*}} 2
// CHECK-NEXT: main _Z{{.*}}4mainENK3__0clEv{{.*}} 2

// FLAT-DAG: helper(){{$}}
// FLAT-DAG: main::__0::operator()() const

#include "opaque.h"

volatile int Sink;

KEEP static void helper() { Sink = 1; }

extern "C" KEEP int initial() { return Sink; }
int Initialized = initial();

int main() {
  auto Lambda = []() KEEP { helper(); };
  Lambda();
  Lambda();
}
