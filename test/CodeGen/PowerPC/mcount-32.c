// The hook reads its caller's return address from 4(r1), which stock clang
// leaves stale, so the call graph is false. The hook must bind locally, or GNU
// ld makes the PLT of a shared library writable and executable.

// RUN: %{with-plugin} --target=powerpc-linux-gnu -fPIC %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,PLUGIN \
// RUN:       --implicit-check-not='bl _mcount'
// RUN: %{with-plugin} --target=powerpc-linux-gnu -fPIC %s \
// RUN:   | FileCheck %s --check-prefix=LOCAL
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=powerpc-linux-gnu -fPIC %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount' %}
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=powerpc-linux-gnu -fPIC %s \
// RUN:   | FileCheck %s --check-prefix=LOCAL %}

// LOCAL: .hidden _mcount

// CHECK-LABEL: integer:
// CHECK:         mflr 0
// PLUGIN:        stw 0, [[#SAVED:]](1)
// PLUGIN:        lwz 3, [[#SAVED]](31)
// CHECK:         stw {{[03]}}, 4(1)
// CHECK-NOT:     (1)
// CHECK:         bl _mcount{{$}}
int integer(int A) { return A + 1; }
