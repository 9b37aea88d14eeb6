// The plugin's assembly is in AT&T syntax, and says so when the rest is in Intel's.
// An external assembler would reject it, or what follows it.

// TARGETS: x86_64-glibc || i386-glibc
// DEFINE: %{check} = -masm=intel %s && %{run} ./a.out && %{calls} a.out | %{match}
// RUN: %{scratch}
// RUN: %{cc} -fno-integrated-as %{check}
// RUN: %{cc} -fno-integrated-as -O0 %{check}
// RUN: %if x86_64 %{ %{cc} -save-temps -O0 %{check} %}

// CHECK: main leaf 3

#include "test.h"

LEAF(leaf)

int main(void) { REPEAT(3) leaf(); }
