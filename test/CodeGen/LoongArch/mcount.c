// The hook takes the return address in $a0. clang 19 passes nothing, so the
// profile is empty.

// RUN: %{with-plugin} --target=loongarch64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='(_mcount)'
// RUN: %if patched-22 %{ %{with-patches} \
// RUN:   --target=loongarch64-linux-gnu %s \
// RUN:   | FileCheck %s --implicit-check-not='(_mcount)' %}

// CHECK-LABEL: integer:
// CHECK:         move [[SAVED:\$s[0-9]]], $a0
// CHECK:         move $a0, $ra
// CHECK-NEXT:    %{{plt|call36}}(_mcount)
// CHECK:         addi.w $a0, [[SAVED]], 1
int integer(int A) { return A + 1; }
