// Counting is exact under each way to link, and keeps no dead function alive: here
// one would be an undefined symbol.

// TARGETS: x86_64-glibc || x86_64-musl || aarch64-glibc
// DEFINE: %{check} = %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{scratch}
// RUN: %{cc} -DDEAD -ffunction-sections -Wl,--gc-sections %{check}
// RUN: %{cc} -fuse-ld=lld -ffunction-sections -Wl,--gc-sections,--icf=all %{check}
// RUN: %{cc} -fno-pie -no-pie %{check}
// RUN: %{cc} -fPIE -static-pie %{check}
// RUN: %{cc} -flto=full %{check}
// RUN: %{cc} -flto=thin %{check}
// RUN: %{cc} -flto=thin -O0 %{check}

// CHECK:      main middle 5
// CHECK-NEXT: middle last 5

#include "test.h"

LEAF(last)
__attribute__((noinline)) void middle(void) { last(); }

#ifdef DEAD
void undefined(void);
void dead(void) { undefined(); }
#endif

int main(void) { REPEAT(5) middle(); }
