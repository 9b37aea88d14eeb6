// The hook takes the return address, without its signature, in x0. clang 19
// passes nothing, so the profile is empty.

// RUN: %{with-plugin} --target=aarch64-linux-gnu -mbranch-protection=standard %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=aarch64-linux-gnu -mbranch-protection=standard %s \
// RUN:   | FileCheck %s --implicit-check-not='bl _mcount' %}

// The first hint is paciasp, which is also a landing pad; the second, xpaclri.
// CHECK-LABEL: integer:
// CHECK:         hint #25
// CHECK-DAG:     hint #7
// CHECK-DAG:     mov w[[SAVED:[0-9]+]], w0
// CHECK:         mov x0, x30
// CHECK-NEXT:    bl _mcount
// CHECK:         add w0, w[[SAVED]], #1
int integer(int A) { return A + 1; }
