// The hook takes the return address in a0. clang 19 passes nothing, so the
// profile is empty.

// RUN: %{with-plugin} --target=riscv64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='call _mcount'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=riscv64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='call _mcount' %}

// CHECK-LABEL: integer:
// CHECK:         mv [[SAVED:s[0-9]+]], a0
// CHECK:         mv a0, ra
// CHECK-NEXT:    call _mcount
// CHECK:         addiw a0, [[SAVED]], 1
int integer(int A) { return A + 1; }
