// The hook is an ordinary call from a frame in which LR is saved, as the
// compiler has it already.

// RUN: %{with-plugin} --target=powerpc64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount'
// RUN: %{with-plugin} --target=powerpc64le-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=powerpc64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount' %}

// CHECK-LABEL: integer:
// CHECK:         stdu 1, -[[#FRAME:]](1)
// CHECK:         std 0, [[#FRAME+16]](1)
// CHECK:         bl _mcount
// CHECK-NEXT:    nop
int integer(int A) { return A + 1; }
