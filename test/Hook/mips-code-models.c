// The hook gets its caller in every code model. Without the plugin the first
// three omit the setup of $1, and calls go to an unrelated function or none.

// TARGETS: mipsel-glibc || mips64el-glibc
// DEFINE: %{long} = -mlong-calls -mno-abicalls -fno-pic -static -Wl,--no-warn-mismatch
// RUN: %{scratch}
// RUN: %{cc} -O2 %{long} %s && %{profile}
// RUN: %{cc} -O2 %{long} -flto %s && %{profile}
// RUN: %{cc} -O2 -mno-relax-pic-calls %s && %{profile}
// RUN: %{cc} -O2 -mxgot %s && %{profile}
// RUN: %{cc} -O0 -mxgot %s && %{profile}

// CHECK:      main middle 1
// CHECK-NEXT: middle leaf 2

#include "opaque.h"

KEEP int leaf(int N) { return OPAQUE(N); }
KEEP int middle(int N) { return leaf(N) + leaf(N + 1); }
int main(void) { return middle(OPAQUE(1)) != 3; }
